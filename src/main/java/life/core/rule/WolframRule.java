package life.core.rule;

import java.util.Optional;
import life.core.error.RefusalException;
import life.core.rule.Automaton.Neighbours;

/**
 * One of Wolfram's elementary one-dimensional rules, such as {@code W30}. Each row is computed from the row above and
 * live cells never die, so a first row draws its history downwards.
 */
public record WolframRule(int number, Rule rule) implements Automaton {

    public static WolframRule of(int number) {
        if (number < 0 || number > 254 || number % 2 != 0) {
            throw new RefusalException("a W rule needs an even number from 0 to 254");
        }
        return new WolframRule(number, Rule.of(cells -> {
            int rowAbove = cells.bits() >> 6;
            return cells.isCentreAlive() || (number >> rowAbove & 1) != 0;
        }));
    }

    @Override
    public int states() {
        return 2;
    }

    @Override
    public int nextState(Neighbours cells) {
        return rule.nextState(cells);
    }

    @Override
    public Optional<Rule> baseRule() {
        return Optional.of(rule);
    }

    @Override
    public String toString() {
        return "W" + number;
    }
}
