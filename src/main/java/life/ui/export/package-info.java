/** Exporting pictures, animations and the population history. */
package life.ui.export;
