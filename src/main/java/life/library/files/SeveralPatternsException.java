package life.library.files;

import java.io.IOException;
import java.nio.file.Path;
import life.text.Counts;
import life.text.Failures;

/** A zip archive was opened as a pattern, but the user has to choose among several in it. */
public final class SeveralPatternsException extends IOException {

    private static final long serialVersionUID = 1L;

    SeveralPatternsException(int count, Path example) {
        super("it holds " + Counts.grouped(count) + " patterns; name one, such as \""
                + Failures.printable(example.toString()) + "\"");
    }
}
