package life.analysis;

import java.util.Optional;
import life.analysis.objects.Cycle;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.core.error.CoordinateLimitException;
import life.engine.Engine;
import life.text.Counts;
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
 */
public record Classification(
        Kind kind,
        long period,
        long dx,
        long dy,
        @Nullable String apgcode,
        @Nullable String name,
        long generation) {

    /** The first three kinds repeat. The others say what happens to a pattern that does not. */
    public enum Kind {
        STILL_LIFE("still life"),
        OSCILLATOR("oscillator"),
        SPACESHIP("spaceship"),
        DIES("dies"),
        SETTLES("settles"),
        UNKNOWN("unknown");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /**
     * Classifies a whole board, running it for at most {@code limit} generations.
     *
     * @throws CoordinateLimitException if the pattern is so wide that it cannot be run anywhere on the plane
     */
    public static Classification of(Moment moment, long limit, Engine engine, CancellationToken token) {
        return new Classifier(moment, limit, engine, token).classify();
    }

    static Classification repeating(Cycle cycle, @Nullable String apgcode, @Nullable String name) {
        Kind kind = cycle.moves() ? Kind.SPACESHIP : cycle.period() == 1 ? Kind.STILL_LIFE : Kind.OSCILLATOR;
        return new Classification(kind, cycle.period(), cycle.dx(), cycle.dy(), apgcode, name, 0);
    }

    public static Classification notRepeating(Kind kind, long generation) {
        return new Classification(kind, 0, 0, 0, null, null, generation);
    }

    /** Whether it is a still life, an oscillator or a spaceship. */
    public boolean repeats() {
        return period > 0;
    }

    /** A spaceship's speed, such as {@code c/4 diagonal}. */
    public Optional<String> speed() {
        return kind == Kind.SPACESHIP ? Optional.of(Speeds.of(period, dx, dy)) : Optional.empty();
    }

    /** A sentence for the user, such as {@code Blinker: an oscillator of period 2 (xp2_7)}. */
    public String summary() {
        String what = description();
        String named = name == null ? Character.toUpperCase(what.charAt(0)) + what.substring(1) : name + ": " + what;
        return apgcode == null ? named : named + " (" + apgcode + ")";
    }

    /** The summary without the name and the apgcode, such as {@code an oscillator of period 2}. */
    public String description() {
        return switch (kind) {
            case STILL_LIFE -> "a still life";
            case OSCILLATOR -> "an oscillator of period " + Counts.grouped(period);
            case SPACESHIP ->
                "a spaceship of period " + Counts.grouped(period) + ", moving at " + speed().orElseThrow();
            case DIES -> "dies at generation " + Counts.grouped(generation);
            case SETTLES -> "settles at generation " + Counts.grouped(generation);
            case UNKNOWN ->
                generation == 0
                        ? "not seen to repeat"
                        : "not seen to repeat or settle by generation " + Counts.grouped(generation);
        };
    }
}
