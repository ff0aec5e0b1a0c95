package life.analysis;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types of object that the prefix of an apgcode tells apart, the most remarkable first. */
public enum ObjectType {
    GROWING("yl"),
    SPACESHIP("xq"),
    OSCILLATOR("xp"),
    STILL_LIFE("xs"),
    UNKNOWN("");

    private static final Pattern PREFIX = Pattern.compile("([a-z]{2})(\\d{1,18})_");

    private final String letters;

    ObjectType(String letters) {
        this.letters = letters;
    }

    public static ObjectType of(String apgcode) {
        Matcher prefix = PREFIX.matcher(apgcode);
        String letters = prefix.lookingAt() ? prefix.group(1) : "";
        return Stream.of(values())
                .filter(type -> type.letters.equals(letters))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** The number in an apgcode's prefix: a still life's population, and any other object's period. It is 0 if there is none. */
    public static long numberIn(String apgcode) {
        Matcher prefix = PREFIX.matcher(apgcode);
        return prefix.lookingAt() ? Long.parseLong(prefix.group(2)) : 0;
    }

    public boolean movesOrGrows() {
        return this == GROWING || this == SPACESHIP;
    }
}
