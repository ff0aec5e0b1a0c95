/** Fast ways to reach the board that {@link life.core.Board#next()} defines. */
package life.engine;
