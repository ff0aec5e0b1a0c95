/** Fast ways to reach the board that {@link life.core.Board#next()} defines. */
@NullMarked
package life.engine;

import org.jspecify.annotations.NullMarked;
