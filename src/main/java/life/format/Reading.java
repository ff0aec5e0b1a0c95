package life.format;

import java.util.List;
import java.util.Optional;
import life.core.Moment;
import life.format.common.PatternData;
import life.format.parse.ParseResult;

/** The result of a read: the pattern, its file format, and notices for the user. */
public final class Reading {

    private final ParseResult result;
    private final Pattern pattern;

    Reading(ParseResult result) {
        this.result = result;
        PatternData data = result.pattern();
        pattern = new Pattern(
                new Moment(data.board(), data.generation()),
                new Description(data.name(), data.author(), data.comments()));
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
