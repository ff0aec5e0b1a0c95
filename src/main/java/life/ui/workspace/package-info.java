/** The open documents, and how boards get in and out: opening, saving, exporting, the clipboard and recovery. */
@NullMarked
package life.ui.workspace;

import org.jspecify.annotations.NullMarked;
