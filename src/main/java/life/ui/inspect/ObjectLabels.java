package life.ui.inspect;

import java.util.Objects;
import life.analysis.Classification;
import life.text.Counts;

/** The labels that the window gives to objects. */
public final class ObjectLabels {

    private static final int LONGEST_CODE = 32;

    private ObjectLabels() {}

    /** Its name, or else its apgcode, or else its kind. */
    public static String title(Classification classification) {
        String code = classification.apgcode();
        String unnamed = code == null
                ? kind(classification)
                : code.length() <= LONGEST_CODE ? code : code.substring(0, LONGEST_CODE - 1) + "…";
        return Objects.requireNonNullElse(classification.name(), unnamed);
    }

    /** Its name, or else its kind. */
    public static String caption(Classification classification) {
        return Objects.requireNonNullElse(classification.name(), kind(classification));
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
