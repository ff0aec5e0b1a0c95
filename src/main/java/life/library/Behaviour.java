package life.library;

import java.util.Arrays;
import java.util.Locale;
import life.text.Counts;
import life.text.Speeds;

/**
 * The expected behaviour of a library pattern. The tests run each pattern to check it.
 *
 * @param generations a period or a lifespan, depending on the type
 * @param dx the displacement to the right in one period, or the direction of a reflected glider
 * @param dy the displacement downwards, likewise
 */
public record Behaviour(Type type, int generations, int dx, int dy) {

    /** The types of behaviour. */
    public enum Type {
        /** A still life, oscillator or spaceship. */
        REPEATS,
        /** A gun: it repeats in place and emits spaceships. */
        SHOOTS,
        /** A puffer or rake: it moves like a spaceship and leaves cells behind. */
        PUFFS,
        /** A methuselah: from this generation on, there are only periodic objects. */
        SETTLES,
        /** It dies out: this is the first generation with no live cell. */
        DIES,
        /** A replicator: at this generation it has become several copies of itself. */
        COPIES,
        /** Its population grows quadratically. */
        SPREADS,
        /** An eater with this period: it absorbs the gliders that come with it, and recovers. */
        EATS,
        /** A reflector with this period: it sends a glider that heads south-east off towards (dx, dy), and recovers. */
        REFLECTS,
        /** A one-time turner: like a reflector, but it is used up. */
        TURNS,
        /** A glider synthesis: at this generation, gliders from afar have become the object that it is named after. */
        BUILDS
    }

    /** Parses a type and its numbers, such as {@code repeats 4 1 1}. Missing numbers are 0. */
    static Behaviour parse(String text) {
        String[] words = text.split(" ", -1);
        int[] given = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
        int[] numbers = Arrays.copyOf(given, 3);
        return new Behaviour(Type.valueOf(words[0].toUpperCase(Locale.ROOT)), numbers[0], numbers[1], numbers[2]);
    }

    /** A short description for the user, such as "Period 30" or "c/4 diagonal, period 4". */
    public String summary() {
        String count = Counts.grouped(generations);
        return switch (type) {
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
            case EATS -> "Eats gliders";
            case REFLECTS -> turn() + (generations == 1 ? ", stable" : ", period " + count);
            case TURNS -> turn() + ", once";
            case BUILDS -> "Built in " + count + " generations";
        };
    }

    private String turn() {
        return dx == dy ? "180° reflector" : "90° reflector";
    }
}
