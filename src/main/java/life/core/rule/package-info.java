/**
 * The rules that a board can have. {@link life.core.rule.Rule} is the two-state kind, such as Conway's, and
 * {@link life.core.rule.Automaton} lists the other families. {@link life.core.rule.AutomatonNotation} reads their names.
 */
package life.core.rule;
