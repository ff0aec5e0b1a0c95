package life.analysis;

import java.util.Locale;
import java.util.Optional;
import life.analysis.objects.Cycle;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.library.PatternNames;
import life.text.Counts;
import life.text.Sentences;
import life.text.Speeds;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern is, such as an oscillator of period 3, or what becomes of it if it does not repeat.
 *
 * @param period the generations after which it has the same shape again, or 0 if it does not repeat
 * @param dx how far it moves to the right in a period
 * @param dy how far it moves down in a period
 * @param apgcode null if it does not repeat, or is too large to have one
 * @param name null if it has no known name
 * @param generation when it dies or settles; for {@link Kind#UNKNOWN}, how far it was run; otherwise 0
 * @param finalPeriod the period that it ends with, as {@link Settling#period} defines it; 0 if that is unknown or too large
 */
public record Classification(
        Kind kind,
        long period,
        long dx,
        long dy,
        @Nullable String apgcode,
        @Nullable String name,
        long generation,
        long finalPeriod) {

    /** The first words of objects' names that keep their capital within a sentence. */
    private static final String PROPER_NOUNS =
            "Canada|Chopin|Coe|French|Gosper|Gray|Hertz|HighLife|Laputa|Mickey|Morley|Orion|Schick|Seeds|Simkin|Sir|Snark";

    /** The first three kinds repeat. The others say what happens to a pattern that does not. */
    public enum Kind {
        STILL_LIFE,
        OSCILLATOR,
        SPACESHIP,
        DIES,
        SETTLES,
        UNKNOWN;

        /** Its name in lower case, as in the JSON of {@code life identify}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static Classification repeating(Cycle cycle, @Nullable String apgcode, @Nullable String name) {
        Kind kind = cycle.moves() ? Kind.SPACESHIP : cycle.period() == 1 ? Kind.STILL_LIFE : Kind.OSCILLATOR;
        return new Classification(kind, cycle.period(), cycle.dx(), cycle.dy(), apgcode, name, 0, cycle.period());
    }

    static Classification notRepeating(Kind kind, long generation) {
        return new Classification(kind, 0, 0, 0, null, null, generation, kind == Kind.DIES ? 1 : 0);
    }

    static Classification settles(long generation, long finalPeriod) {
        return new Classification(Kind.SETTLES, 0, 0, 0, null, null, generation, finalPeriod);
    }

    /** A final period for a sentence. As in {@link Settling#period}, 0 stands for one that no {@code long} holds. */
    private static String periodInWords(long finalPeriod) {
        return finalPeriod == 0 ? "over 10^18" : Counts.grouped(finalPeriod);
    }

    /** Whether it is a still life, an oscillator or a spaceship. */
    public boolean repeats() {
        return period > 0;
    }

    /** A spaceship's speed, such as {@code c/4 diagonal}. */
    public Optional<String> speed() {
        return kind == Kind.SPACESHIP ? Optional.of(Speeds.of(period, dx, dy)) : Optional.empty();
    }

    /** Its name as it is written within a sentence, such as {@code blinker} or {@code Kok's galaxy}, or else its kind. */
    public String noun() {
        if (name == null) {
            return kind.label();
        }
        boolean isCommonNoun = name.matches("(?!(" + PROPER_NOUNS + ")\\b)[A-Z][a-z][^']*");
        return isCommonNoun ? Character.toLowerCase(name.charAt(0)) + name.substring(1) : name;
    }

    /** A sentence for the user, such as {@code Blinker: an oscillator of period 2 (xp2_7)}. */
    public String summary() {
        return summary(Rule.LIFE);
    }

    /** The summary, with the rule after the apgcode unless it is Conway's. */
    public String summary(Automaton automaton) {
        String what = description();
        String named = name == null ? Sentences.capitalised(what) : name + ": " + what;
        return apgcode == null ? named : named + " (" + PatternNames.of(apgcode, automaton) + ")";
    }

    /** The summary without the name and the apgcode, such as {@code an oscillator of period 2}. */
    public String description() {
        return switch (kind) {
            case STILL_LIFE -> "a still life";
            case OSCILLATOR -> "an oscillator of period " + Counts.grouped(period);
            case SPACESHIP ->
                "a spaceship of period " + Counts.grouped(period) + ", moving at " + speed().orElseThrow();
            case DIES -> "dies at generation " + Counts.grouped(generation);
            case SETTLES ->
                "settles at generation " + Counts.grouped(generation) + ", and ends with period "
                        + periodInWords(finalPeriod);
            case UNKNOWN ->
                generation == 0
                        ? "not seen to repeat"
                        : "not seen to repeat or settle by generation " + Counts.grouped(generation);
        };
    }
}
