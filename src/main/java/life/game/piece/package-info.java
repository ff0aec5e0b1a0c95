/** A piece: cells that were pasted or lifted, and float above the board until they are put down. */
package life.game.piece;
