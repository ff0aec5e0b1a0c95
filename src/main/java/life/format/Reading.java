package life.format;

import java.util.List;
import java.util.Optional;

/** A pattern that has been read, and what there is to say about where it came from. */
public final class Reading {

    private final Pattern pattern;
    private final List<String> notices;
    private final boolean whole;
    private final Optional<Format> format;

    Reading(Pattern pattern, List<String> notices, boolean whole, Optional<Format> format) {
        this.pattern = pattern;
        this.notices = List.copyOf(notices);
        this.whole = whole;
        this.format = format;
    }

    public Pattern pattern() {
        return pattern;
    }

    /** Sentences for the user about anything that was left out or is in doubt. */
    public List<String> notices() {
        return notices;
    }

    /** False if the source held more than the pattern does, so that saving over it would lose something. */
    public boolean isWhole() {
        return whole;
    }

    /** The format that the content was in, if it is one that can be written. */
    public Optional<Format> format() {
        return format;
    }
}
