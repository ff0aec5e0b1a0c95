/** The files that Life keeps between launches: the settings, and each window's tabs and search. */
package life.store;
