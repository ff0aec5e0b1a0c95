/** Runs every collision of two or three gliders. */
package life.find.collision;
