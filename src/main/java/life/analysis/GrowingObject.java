package life.analysis;

import java.util.Locale;
import java.util.Optional;
import life.core.Board;
import life.library.PatternNames;
import life.text.Counts;
import life.text.Sentences;
import life.text.Speeds;
import org.jspecify.annotations.Nullable;

/**
 * A gun, a puffer or another pattern whose population grows linearly.
 *
 * @param apgcode Catagolue's {@code yl} code of the object when it is run alone
 * @param name null if it has no known name
 * @param emission empty for {@link GrowthType#LINEAR_GROWTH}
 * @param picture the object on an infinite board, without what it has emitted, with its top-left corner at the origin
 */
public record GrowingObject(String apgcode, @Nullable String name, Optional<Emission> emission, Board picture) {

    private static final int MAX_KINDS_IN_SUMMARY = 4;

    /** How an object grows. */
    public enum GrowthType {
        /** It stays in place and emits spaceships. */
        GUN,
        /** It moves and emits only spaceships. */
        RAKE,
        /** It moves and leaves objects that stay in place, with or without spaceships. */
        PUFFER,
        /** It does not emit separate objects: a wickstretcher, for example. */
        LINEAR_GROWTH;

        /** Its name in lower case, as in the JSON of {@code life identify}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * What a gun or a puffer does in one period: it comes back, possibly displaced, and there are some new objects.
     *
     * @param dx how far it moves to the right in a period
     * @param dy how far it moves down in a period
     * @param objects the new objects, once they have settled
     */
    public record Emission(long period, long dx, long dy, Census objects) {}

    static GrowingObject of(GrowthCode code, Optional<Emission> emission, Board cells) {
        String name = ObjectNamer.nameInTable(
                        code.text(), cells.automaton().baseRule().orElseThrow())
                .orElse(null);
        return new GrowingObject(code.text(), name, emission, cells.atOrigin());
    }

    public GrowthType type() {
        return emission.map(GrowingObject::typeOf).orElse(GrowthType.LINEAR_GROWTH);
    }

    /** Such as {@code Gosper glider gun: a gun that fires a glider every 30 generations}, and then the apgcode. */
    public String summary() {
        return (name == null ? Sentences.capitalised(description()) : name + ": " + description()) + " ("
                + PatternNames.of(apgcode, picture.automaton()) + ")";
    }

    /** The summary without the name and the apgcode. */
    public String description() {
        return emission.map(found -> "a " + type().label() + " that " + action(found))
                .orElse("a pattern that grows at a steady rate");
    }

    private String action(Emission found) {
        String output = (type() == GrowthType.PUFFER ? "leaves " : "fires ")
                + found.objects.summary(MAX_KINDS_IN_SUMMARY)
                + (found.period == 1 ? " every generation" : " every " + Counts.grouped(found.period) + " generations");
        return type() == GrowthType.GUN
                ? output
                : output + ", moving at " + Speeds.of(found.period, found.dx, found.dy);
    }

    private static GrowthType typeOf(Emission emission) {
        boolean emitsOnlySpaceships = emission.objects.entries().stream()
                .allMatch(entry -> entry.classification().kind() == Classification.Kind.SPACESHIP);
        return emission.dx == 0 && emission.dy == 0
                ? GrowthType.GUN
                : emitsOnlySpaceships ? GrowthType.RAKE : GrowthType.PUFFER;
    }
}
