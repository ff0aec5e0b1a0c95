/** Small sets of cells, and how to step them on any topology without an engine. */
@NullMarked
package life.analysis.cells;

import org.jspecify.annotations.NullMarked;
