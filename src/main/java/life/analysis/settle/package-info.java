/** Runs a whole board to find when it repeats or settles. */
@NullMarked
package life.analysis.settle;

import org.jspecify.annotations.NullMarked;
