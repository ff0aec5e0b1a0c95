/** The labels on the board, which are LifeViewer's commands in the pattern's comments. */
package life.ui.label;
