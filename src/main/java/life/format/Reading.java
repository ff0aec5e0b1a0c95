package life.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Box;
import life.text.Counts;

/**
 * The result of a read.
 *
 * @param format the format that the content was in, if it is one that can be written
 * @param ownNotices sentences for the user about anything in this pattern that was left out or guessed
 * @param isWhole false if something was left out or guessed, so that saving over the source could lose it
 * @param frame the rectangle that an RLE's header states, which holds the cells and any empty margins
 * @param several every pattern in the text, starting with this one, or none if this is the only one
 */
public record Reading(
        Pattern pattern,
        Optional<Format> format,
        List<String> ownNotices,
        boolean isWhole,
        Optional<Box> frame,
        List<UnreadPattern> several) {
    /** One of several patterns in a text. It is parsed when it is read, so a mistake in it does not affect the others. */
    public interface UnreadPattern {
        Reading read() throws IOException;
    }

    /** The pattern's own notices, and then one that says so if the text has other patterns. */
    public List<String> notices() {
        if (several.isEmpty()) {
            return ownNotices;
        }
        String others = "Only the first pattern of " + Counts.grouped(several.size()) + " was opened.";
        return Stream.concat(ownNotices.stream(), Stream.of(others)).toList();
    }

    /** This reading as the first of several. */
    Reading followedBy(List<UnreadPattern> later) {
        Reading first = new Reading(pattern, format, ownNotices, false, frame, List.of());
        List<UnreadPattern> all = Stream.concat(Stream.<UnreadPattern>of(() -> first), later.stream())
                .toList();
        return new Reading(pattern, format, ownNotices, false, frame, all);
    }
}
