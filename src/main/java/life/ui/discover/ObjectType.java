package life.ui.discover;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an apgcode's prefix says about an object, the most remarkable first. In each text, %s is the prefix's number. */
enum ObjectType {
    GROWING("yl", "Growing object", "Grows for ever", "grows for ever"),
    SPACESHIP("xq", "Period-%s spaceship", "Spaceship, period %s", "travels, and repeats every %s generations"),
    OSCILLATOR("xp", "Period-%s oscillator", "Oscillator, period %s", "repeats every %s generations"),
    STILL_LIFE("xs", "%s-cell still life", "Still life, %s cells", "never changes"),
    OTHER("", "Unnamed object", "Of an unknown type", "its code is not one that Life writes");

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final String prefix;
    private final String title;
    private final String label;
    private final String behaviour;

    ObjectType(String prefix, String title, String label, String behaviour) {
        this.prefix = prefix;
        this.title = title;
        this.label = label;
        this.behaviour = behaviour;
    }

    static ObjectType of(String apgcode) {
        return Arrays.stream(values())
                .filter(type -> apgcode.startsWith(type.prefix))
                .findFirst()
                .orElseThrow();
    }

    /** The title of an object that has no name. */
    String title(String apgcode) {
        return withNumber(title, apgcode);
    }

    String label(String apgcode) {
        return withNumber(label, apgcode);
    }

    String behaviour(String apgcode) {
        return withNumber(behaviour, apgcode);
    }

    private static String withNumber(String text, String apgcode) {
        Matcher number = NUMBER.matcher(apgcode);
        return text.formatted(number.find() ? number.group() : "?")
                .replace(" 1 cells", " 1 cell")
                .replace(" 1 generations", " generation");
    }
}
