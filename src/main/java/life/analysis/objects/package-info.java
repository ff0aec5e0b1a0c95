/** Splits a board into periodic objects, and proves that they never collide. It works cell by cell, with no engine. */
package life.analysis.objects;
