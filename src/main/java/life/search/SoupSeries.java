package life.search;

import java.util.Optional;
import java.util.random.RandomGenerator;
import life.core.Board;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.library.PatternNames;
import life.library.soup.Soup;
import life.library.soup.Symmetry;

/** The soups of one seed, numbered from 0, and the rule under which they run on the infinite plane. */
public record SoupSeries(Rule rule, Symmetry symmetry, String seed) {

    private static final String SEED_LETTERS = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
    private static final int SEED_LENGTH = 12;

    /** A new seed. It has no digits, so it is clear where a soup's number starts when one is appended. */
    public static String randomSeed(RandomGenerator random) {
        StringBuilder seed = new StringBuilder("k_");
        random.ints(SEED_LENGTH, 0, SEED_LETTERS.length()).forEach(i -> seed.append(SEED_LETTERS.charAt(i)));
        return seed.toString();
    }

    /**
     * The automaton as a rule that can be searched.
     *
     * @throws RefusalException naming the automaton, if it is of another kind
     */
    public static Rule requireTwoStates(Automaton automaton) {
        if (automaton instanceof Rule rule) {
            return rule;
        }
        throw new RefusalException(
                "the search needs a two-state rule in B/S or MAP notation, and " + automaton + " is not one");
    }

    public Soup soup(long number) {
        return new Soup(symmetry, seed + number);
    }

    /** The name that opens a soup under this rule. */
    public String name(long number) {
        return PatternNames.of(soup(number), rule);
    }

    /** A soup under this rule. */
    public Board board(long number) {
        return soup(number).board().withAutomaton(rule);
    }

    /** The first difference from another series, such as {@code the symmetry C1, not D8_1}. */
    public Optional<String> differenceFrom(SoupSeries other) {
        return difference("rule", rule, other.rule)
                .or(() -> difference("symmetry", symmetry, other.symmetry))
                .or(() -> difference("seed", seed, other.seed));
    }

    private static Optional<String> difference(String what, Object own, Object other) {
        return own.equals(other) ? Optional.empty() : Optional.of("the " + what + " " + own + ", not " + other);
    }
}
