package life.library;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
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

    /** What it does, in plain words that fit a row of a list, such as "Fires every 30 steps". */
    public String summary() {
        String steps = Counts.grouped(generations) + " steps";
        return switch (type) {
            case REPEATS -> ofRepeating(generations, dx, dy);
            case SHOOTS -> "Fires " + every(generations);
            case PUFFS -> "Leaves a trail · " + Speeds.withoutDirection(generations, dx, dy);
            case SETTLES -> "Settles in " + steps;
            case DIES -> "Dies in " + steps;
            case COPIES -> "Copies itself in " + steps;
            case SPREADS -> "Spreads for ever";
            case EATS -> "Eats gliders";
            case REFLECTS -> "Turns gliders by " + angle();
            case TURNS -> "Turns one glider by " + angle();
            case BUILDS -> "Built in " + steps;
        };
    }

    /** A hobbyist's terms for what the summary leaves out, such as "c/4 diagonal, period 4". */
    public Optional<String> terms() {
        String period = Counts.grouped(generations);
        return switch (type) {
            case REPEATS, SHOOTS, PUFFS ->
                dx != 0 || dy != 0
                        ? Optional.of(Speeds.of(generations, dx, dy) + ", period " + period)
                        : Optional.of("Period " + period).filter(text -> generations > 1);
            case REFLECTS -> Optional.of(angle() + " reflector, " + (generations == 1 ? "stable" : "period " + period));
            case TURNS -> Optional.of(angle() + " reflector, once");
            default -> Optional.empty();
        };
    }

    /** The summary of any still life, oscillator or spaceship, such as "Moves diagonally · c/4". */
    public static String ofRepeating(long period, long dx, long dy) {
        if (dx == 0 && dy == 0) {
            return period == 1 ? "Never changes" : "Repeats " + every(period);
        }
        String way = dx == 0 || dy == 0 ? "straight" : Math.abs(dx) == Math.abs(dy) ? "diagonally" : "at a slant";
        return "Moves " + way + " · " + Speeds.withoutDirection(period, dx, dy);
    }

    /** Such as "every step" or "every 30 steps". */
    public static String every(long period) {
        return period == 1 ? "every step" : "every " + Counts.grouped(period) + " steps";
    }

    private String angle() {
        return dx == dy ? "180°" : "90°";
    }
}
