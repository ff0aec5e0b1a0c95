/** Playing, pausing and rewinding a document's game, and the part of its board that is in view. */
package life.ui.play;
