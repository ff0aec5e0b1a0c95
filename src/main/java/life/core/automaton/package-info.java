/**
 * The families of {@link life.core.Automaton} beyond two-state rules. Each class's {@code nextState} defines its family,
 * and {@link life.core.automaton.AutomatonNotation} reads their names.
 */
@NullMarked
package life.core.automaton;

import org.jspecify.annotations.NullMarked;
