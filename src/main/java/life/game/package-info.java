/** The game being played: its edits, its history and its pace. It uses no JavaFX. */
@NullMarked
package life.game;

import org.jspecify.annotations.NullMarked;
