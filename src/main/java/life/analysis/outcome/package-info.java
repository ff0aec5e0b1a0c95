/** What will happen if a piece is put down on a board, and the search for a place where it reacts cleanly. */
@NullMarked
package life.analysis.outcome;

import org.jspecify.annotations.NullMarked;
