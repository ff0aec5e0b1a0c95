/** Exports boards as PNG and GIF, and population histories as CSV. */
package life.export;
