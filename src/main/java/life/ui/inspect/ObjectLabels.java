package life.ui.inspect;

import java.util.Objects;
import life.analysis.Identity;
import life.text.Counts;

/** The labels that the window gives to objects. */
public final class ObjectLabels {

    private static final int LONGEST_CODE = 32;

    private ObjectLabels() {}

    /** Its name, or else its apgcode, or else its kind. */
    public static String title(Identity identity) {
        String code = identity.apgcode();
        String unnamed = code == null
                ? kind(identity)
                : code.length() <= LONGEST_CODE ? code : code.substring(0, LONGEST_CODE - 1) + "…";
        return Objects.requireNonNullElse(identity.name(), unnamed);
    }

    /** Its name, or else its kind. */
    public static String caption(Identity identity) {
        return Objects.requireNonNullElse(identity.name(), kind(identity));
    }

    /** Such as "Oscillator, period 2". */
    public static String kind(Identity identity) {
        return switch (identity.kind()) {
            case STILL_LIFE -> "Still life";
            case OSCILLATOR -> "Oscillator, period " + Counts.grouped(identity.period());
            default -> "Spaceship, " + identity.speed().orElse("");
        };
    }
}
