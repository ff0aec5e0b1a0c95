/** A piece: cells that were pasted or lifted, and float above the board until they are put down. */
@NullMarked
package life.game.piece;

import org.jspecify.annotations.NullMarked;
