/**
 * The game itself, with no input, output, threads or JavaFX.
 *
 * <p>{@link life.core.Board#next()} is its definition: {@link life.core.MooreNeighbourhood} counts, and
 * {@link life.core.Cell#prognosis} decides. x grows to the right and y downwards.
 */
package life.core;
