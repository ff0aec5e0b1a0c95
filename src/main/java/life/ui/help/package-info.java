/** The Help and About pages. */
package life.ui.help;
