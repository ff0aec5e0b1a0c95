/** The Library tab: built-in patterns, folders and zip archives. */
package life.ui.library;
