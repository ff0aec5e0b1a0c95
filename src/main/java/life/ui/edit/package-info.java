/** Editing a document: drawing, selecting, pasting, resizing and undo. */
package life.ui.edit;
