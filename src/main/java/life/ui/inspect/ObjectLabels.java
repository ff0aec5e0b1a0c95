package life.ui.inspect;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.analysis.Classification;
import life.text.Counts;

/** The labels that the window gives to objects. */
public final class ObjectLabels {

    private static final int LONGEST_CODE = 32;

    private ObjectLabels() {}

    /** Its name, or else its apgcode, or else its kind. */
    public static String title(Classification classification) {
        String code = classification.apgcode();
        String unnamed = code == null ? kind(classification) : shortened(code);
        return Objects.requireNonNullElse(classification.name(), unnamed);
    }

    /** Its name, or else its kind. */
    public static String caption(Classification classification) {
        return Objects.requireNonNullElse(classification.name(), kind(classification));
    }

    /** Plain words first, and then the terms: "Blinker: repeats every 2 generations (oscillator, xp2_7)". */
    static String sentence(Classification found) {
        if (!found.repeats()) {
            return found.summary();
        }
        String repeats = "repeats every "
                + (found.period() == 1 ? "generation" : Counts.grouped(found.period()) + " generations");
        String behaviour = switch (found.kind()) {
            case STILL_LIFE -> "never changes";
            case SPACESHIP -> "moves " + direction(found.dx(), found.dy()) + " and " + repeats;
            default -> repeats;
        };
        return (found.name() == null ? "It " : found.name() + ": ")
                + behaviour
                + Stream.of(
                                found.kind().label(),
                                found.speed().orElse(null),
                                found.apgcode() == null ? null : shortened(found.apgcode()))
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(", ", " (", ")"));
    }

    private static String direction(long dx, long dy) {
        String vertical = dy < 0 ? "up" : "down";
        String horizontal = dx < 0 ? "left" : "right";
        return dx == 0 ? vertical : dy == 0 ? horizontal : vertical + " to the " + horizontal;
    }

    private static String shortened(String apgcode) {
        return apgcode.length() <= LONGEST_CODE ? apgcode : apgcode.substring(0, LONGEST_CODE - 1) + "…";
    }

    /** Such as "Oscillator, period 2". */
    public static String kind(Classification classification) {
        return switch (classification.kind()) {
            case STILL_LIFE -> "Still life";
            case OSCILLATOR -> "Oscillator, period " + Counts.grouped(classification.period());
            default -> "Spaceship, " + classification.speed().orElse("");
        };
    }
}
