/**
 * The tile engine: it steps 64 cells with each machine instruction, or several times that with vectors, and only where
 * something is happening.
 *
 * <p>{@link life.engine.tile.Universe} is the way in. Tiles line up with the leaves of a board's quadtree. {@code
 * Mosaic} knows which exist, and {@code Cells} holds their rows. {@code Stepper} steps those that are awake, on several
 * cores through a {@code Crew}. {@code Border} gives the board its edges, {@code Mirror} converts to and from the
 * quadtree, and {@code Tally} counts the population. The code that steps one tile is in {@link
 * life.engine.tile.kernel}.
 */
@NullMarked
package life.engine.tile;

import org.jspecify.annotations.NullMarked;
