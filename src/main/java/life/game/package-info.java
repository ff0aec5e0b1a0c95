/** The game being played: its edits, history, undo and speed, and the thread that runs it. It uses no JavaFX. */
package life.game;
