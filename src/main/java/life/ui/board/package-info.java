/** The board: its canvas, the layer above it, and the mouse and keys on it. */
@NullMarked
package life.ui.board;

import org.jspecify.annotations.NullMarked;
