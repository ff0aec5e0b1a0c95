/** The open documents, and how boards get in and out: opening, saving, the clipboard and recovery. */
package life.ui.workspace;
