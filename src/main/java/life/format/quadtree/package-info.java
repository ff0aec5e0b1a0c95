/** The only format code that uses the quadtree: Macrocell nodes, and the scan for runs of live cells. */
@NullMarked
package life.format.quadtree;

import org.jspecify.annotations.NullMarked;
