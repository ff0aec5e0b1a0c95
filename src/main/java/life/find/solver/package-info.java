/** Solves for unknown cells: a formula of transitions and clauses, and two complete searches on one propagator. */
package life.find.solver;
