/** The only format code that uses the quadtree: Macrocell nodes, and the scan for runs of live cells. */
package life.format.quadtree;
