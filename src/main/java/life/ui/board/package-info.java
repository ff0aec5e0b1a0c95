/** The board on screen: the timeline that drives it, its canvas, its mouse and keys, and the status bar. */
package life.ui.board;
