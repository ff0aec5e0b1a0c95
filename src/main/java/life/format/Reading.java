package life.format;

import java.util.List;
import java.util.Optional;
import life.format.parse.PatternParser;

/** The result of a read: the pattern, its file format, and notices for the user. */
public final class Reading {

    private final PatternParser.Result result;
    private final Pattern pattern;

    Reading(PatternParser.Result result) {
        this.result = result;
        pattern = new Pattern(result.moment(), new Description(result.name(), result.author(), result.comments()));
    }

    public Pattern pattern() {
        return pattern;
    }

    /** Sentences for the user about anything that was left out or guessed. */
    public List<String> notices() {
        return result.notices();
    }

    /** False if something was left out or guessed, so that saving over the source could lose it. */
    public boolean isWhole() {
        return result.isWhole();
    }

    /** The format that the content was in, if it is one that can be written. */
    public Optional<Format> format() {
        return switch (result.format()) {
            case RLE -> Optional.of(Format.RLE);
            case MACROCELL -> Optional.of(Format.MACROCELL);
            case PLAINTEXT -> Optional.of(Format.PLAINTEXT);
            case LIFE_106 -> Optional.of(Format.LIFE_106);
            default -> Optional.empty();
        };
    }
}
