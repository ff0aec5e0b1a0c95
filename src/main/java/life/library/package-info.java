/** The named patterns that ship with the app. */
package life.library;
