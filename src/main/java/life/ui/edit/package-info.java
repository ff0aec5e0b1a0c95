/** Editing a document: drawing, selecting, pasting, resizing and undo. */
@NullMarked
package life.ui.edit;

import org.jspecify.annotations.NullMarked;
