/** Editing a document: drawing, selecting, pasting, resizing, undo and notes. */
@NullMarked
package life.ui.edit;

import org.jspecify.annotations.NullMarked;
