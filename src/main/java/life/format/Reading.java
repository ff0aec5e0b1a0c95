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
 * @param notices sentences for the user about anything that was left out or guessed
 * @param isWhole false if something was left out or guessed, so that saving over the source could lose it
 * @param frame the rectangle that an RLE's header states, which holds the cells and any empty margins
 * @param several every pattern in the text, starting with this one, or none if this is the only one
 */
public record Reading(
        Pattern pattern,
        Optional<Format> format,
        List<String> notices,
        boolean isWhole,
        Optional<Box> frame,
        List<UnreadPattern> several) {
    /** One of several patterns in a text. It is parsed when it is read, so a mistake in it does not affect the others. */
    public interface UnreadPattern {
        Reading read() throws IOException;
    }

    /** The notices about this pattern itself, without the last one, which says that there are others. */
    public List<String> ownNotices() {
        return several.isEmpty() ? notices : notices.subList(0, notices.size() - 1);
    }

    /** This reading as the first of several. */
    Reading followedBy(List<UnreadPattern> later) {
        Reading first = new Reading(pattern, format, notices, false, frame, List.of());
        List<UnreadPattern> all = Stream.concat(Stream.<UnreadPattern>of(() -> first), later.stream())
                .toList();
        String notice = "Only the first pattern of " + Counts.grouped(all.size()) + " was opened.";
        return new Reading(
                pattern,
                format,
                Stream.concat(notices.stream(), Stream.of(notice)).toList(),
                false,
                frame,
                all);
    }
}
