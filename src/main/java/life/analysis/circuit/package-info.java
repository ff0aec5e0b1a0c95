/** Spaceships as signals: their lanes and timing, the parts that act on them, and the places where such a part works. */
package life.analysis.circuit;
