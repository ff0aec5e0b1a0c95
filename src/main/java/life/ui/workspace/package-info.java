/** The open documents, and what acts across them: opening, the clipboard and recovery. */
@NullMarked
package life.ui.workspace;

import org.jspecify.annotations.NullMarked;
