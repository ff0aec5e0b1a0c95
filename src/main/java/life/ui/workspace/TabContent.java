package life.ui.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.Reading;
import life.game.ChangeKind;
import life.game.Game;
import life.game.SavedFile;
import life.library.files.PatternFiles;
import life.store.RecoveredBoard;

/**
 * A pattern that is ready to be put in a tab. The methods that read one belong on a background thread.
 *
 * @param kind {@link ChangeKind#OPEN} unless the pattern counts as unsaved work
 * @param notices what the reader left out or guessed
 */
record TabContent(ChangeKind kind, Pattern pattern, Optional<SavedFile> file, List<String> notices) {

    static TabContent of(Pattern pattern) {
        return new TabContent(ChangeKind.OPEN, pattern, Optional.empty(), List.of());
    }

    static TabContent of(ChangeKind kind, Reading reading, Optional<SavedFile> file) {
        return new TabContent(kind, reading.pattern(), file, reading.notices());
    }

    static TabContent read(Path file, PatternReader reader) throws IOException {
        Reading reading = PatternFiles.read(file, reader);
        boolean replaceable = reading.isWhole()
                && reading.format().isPresent()
                && reading.format().equals(Format.of(file))
                && !PatternFiles.isProtected(file);
        return of(ChangeKind.OPEN, reading, Optional.of(new SavedFile(file, replaceable)));
    }

    static TabContent read(RecoveredBoard board, PatternReader reader) throws IOException {
        Optional<SavedFile> source = board.readSource().map(file -> asItIsNow(file, reader));
        return new TabContent(ChangeKind.RESTORE, board.read(), source, List.of());
    }

    void loadInto(Game game) {
        game.replacePattern(kind, pattern);
        if (kind == ChangeKind.OPEN) {
            file.ifPresent(source -> game.markSaved(game.snapshot(), pattern.moment(), source));
        } else {
            file.ifPresent(game::markEditedCopyOf);
        }
    }

    /** Reads a file again, because it may have gone, or may no longer be one that Life can write back. */
    private static SavedFile asItIsNow(Path file, PatternReader reader) {
        try {
            return read(file, reader).file.orElseThrow();
        } catch (IOException unreadable) {
            return new SavedFile(file, false);
        }
    }
}
