package life.library;

import java.util.Arrays;
import java.util.Locale;
import life.text.Speeds;

/**
 * What a pattern does when it runs, in a form that can be checked.
 *
 * @param generations a period or a lifespan, as the kind says
 * @param dx the shift to the right in one period
 * @param dy the shift downwards in one period
 */
public record Claim(Kind kind, int generations, int dx, int dy) {

    /** The kinds of behaviour. */
    public enum Kind {
        /** It returns to its own shape after a period, shifted or not. */
        REPEATS,
        /** It repeats where it stands, and each period something flies off. */
        SHOOTS,
        /** Its front repeats, shifted, and leaves more behind with each period. */
        PUFFS,
        /** From this generation on there are only objects that repeat. */
        SETTLES,
        /** This is the first generation without a live cell. */
        DIES,
        /** At this generation it has turned into several copies of itself. */
        COPIES,
        /** Its population grows with the square of the time. */
        SPREADS
    }

    /** Reads a kind and its numbers, such as {@code repeats 4 1 1}. Numbers left off the end are 0. */
    static Claim parse(String text) {
        String[] words = text.split(" ", -1);
        int[] given = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
        int[] numbers = Arrays.copyOf(given, 3);
        return new Claim(Kind.valueOf(words[0].toUpperCase(Locale.ROOT)), numbers[0], numbers[1], numbers[2]);
    }

    /** A few words for people, such as "Period 30" or "c/4 diagonal, period 4". */
    public String summary() {
        String count = String.format(Locale.ROOT, "%,d", generations);
        return switch (kind) {
            case REPEATS, SHOOTS, PUFFS -> {
                if (dx != 0 || dy != 0) {
                    yield Speeds.of(generations, dx, dy) + ", period " + count;
                }
                yield generations == 1 ? "Never changes" : "Period " + count;
            }
            case SETTLES -> "Settles at generation " + count;
            case DIES -> "Dies at generation " + count;
            case COPIES -> "Copies itself in " + count + " generations";
            case SPREADS -> "Spreads for ever";
        };
    }
}
