/** Finds patterns to order: parents, still lifes, oscillators, spaceships, eaters and glider collisions. */
package life.find;
