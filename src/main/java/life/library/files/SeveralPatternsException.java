package life.library.files;

import java.io.IOException;
import java.nio.file.Path;
import life.text.Counts;

/** A zip archive was opened as a pattern, but the user has to choose among several in it. */
public final class SeveralPatternsException extends IOException {

    private static final long serialVersionUID = 1L;

    SeveralPatternsException(int count, Path example) {
        // A terminal would interpret control characters in an entry's name.
        super("it holds " + Counts.grouped(count) + " patterns; name one, such as \""
                + example.toString().replaceAll("\\p{Cc}", "?") + "\"");
    }
}
