/** The game being played: its edits, history, undo and speed, and the thread that runs it. It uses no JavaFX. */
@NullMarked
package life.game;

import org.jspecify.annotations.NullMarked;
