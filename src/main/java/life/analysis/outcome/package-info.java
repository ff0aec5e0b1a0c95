/** What will happen if a piece is put down on a board, and the search for a place where it reacts cleanly. */
package life.analysis.outcome;
