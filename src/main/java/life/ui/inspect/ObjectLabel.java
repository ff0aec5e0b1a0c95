package life.ui.inspect;

import java.util.Locale;
import java.util.Objects;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.ObjectType;
import life.format.Apgcode;
import life.library.Behaviour;
import life.library.PatternNames;
import life.search.SearchResult.Find;
import life.text.Counts;

/**
 * The words that the window has for an object.
 *
 * @param title its name, or else its type, such as "Period-60 oscillator"; never its apgcode
 * @param behaviour what it does, such as "Moves diagonally · c/4"
 */
public record ObjectLabel(ObjectType type, String title, String behaviour) {

    /** For an object that repeats. */
    public static ObjectLabel of(Classification found) {
        String behaviour = Behaviour.ofRepeating(found.period(), found.dx(), found.dy());
        ObjectLabel label = switch (found.kind()) {
            case SPACESHIP -> of(ObjectType.SPACESHIP, found.period());
            case OSCILLATOR -> of(ObjectType.OSCILLATOR, found.period());
            default ->
                found.apgcode() == null
                        ? new ObjectLabel(ObjectType.STILL_LIFE, "Still life", behaviour)
                        : ofPrefix(found.apgcode());
        };
        return new ObjectLabel(label.type, Objects.requireNonNullElse(found.name(), label.title), behaviour);
    }

    /** For a find of a search. */
    public static ObjectLabel of(Find find) {
        ObjectLabel label = ofPrefix(find.apgcode());
        String behaviour = find.speed().map(speed -> "Moves " + speed).orElse(label.behaviour);
        return new ObjectLabel(label.type, Objects.requireNonNullElse(find.name(), label.title), behaviour);
    }

    /** A pattern's name as it is, unless it is an apgcode or a soup's code, which are put into words. */
    public static String plainName(String name) {
        if (!Apgcode.looksLike(name)) {
            return PatternNames.soupTitle(name).orElse(name);
        }
        String apgcode = name.strip().toLowerCase(Locale.ROOT);
        return Analysis.nameOf(apgcode).orElse(ofPrefix(apgcode).title);
    }

    private static ObjectLabel ofPrefix(String apgcode) {
        return of(ObjectType.of(apgcode), ObjectType.numberIn(apgcode));
    }

    /** The number is a still life's population, and any other object's period. */
    private static ObjectLabel of(ObjectType type, long number) {
        String count = Counts.grouped(number);
        return switch (type) {
            case GROWING -> new ObjectLabel(type, "Growing object", "Keeps growing");
            case SPACESHIP -> new ObjectLabel(type, "Period-" + count + " spaceship", "Moves · period " + count);
            case OSCILLATOR ->
                new ObjectLabel(type, "Period-" + count + " oscillator", Behaviour.ofRepeating(number, 0, 0));
            case STILL_LIFE -> new ObjectLabel(type, count + "-cell still life", Behaviour.ofRepeating(1, 0, 0));
            case UNKNOWN -> new ObjectLabel(type, "Unnamed object", "Of an unknown type");
        };
    }
}
