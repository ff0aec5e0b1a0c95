/**
 * The tile engine: it steps 64 cells with each machine instruction, or several times that with vectors, and only where
 * something is happening.
 *
 * <p>{@link life.engine.tile.TileUniverse} is the way in. Tiles line up with the leaves of a board's quadtree. {@code
 * TileGrid} knows which exist, and {@code TileBuffers} holds their rows. {@code TileStepper} steps those that are awake, on several
 * cores through a {@code ParallelFor}. {@code GhostCells} gives the board its edges, {@code QuadtreeSync} converts to and from the
 * quadtree, and {@code PopulationCounter} counts the population. The code that steps one tile is in {@link
 * life.engine.tile.kernel}.
 */
@NullMarked
package life.engine.tile;

import org.jspecify.annotations.NullMarked;
