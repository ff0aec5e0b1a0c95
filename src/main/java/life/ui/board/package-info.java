/** The board: its canvas, the layers above it, and its mouse and keys. */
@NullMarked
package life.ui.board;

import org.jspecify.annotations.NullMarked;
