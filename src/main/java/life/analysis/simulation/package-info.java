/** Runs whole boards on an engine, to find when they repeat and how their populations change. */
package life.analysis.simulation;
