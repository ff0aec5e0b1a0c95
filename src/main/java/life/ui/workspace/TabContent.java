package life.ui.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Moment;
import life.format.Apgcode;
import life.format.Description;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.Reading;
import life.game.ChangeKind;
import life.game.Game;
import life.game.SavedFile;
import life.io.FileVersion;
import life.library.files.PatternFiles;
import life.ui.inspect.ObjectLabel;

/**
 * A pattern that is ready to be put in a tab. The methods that read one belong on a background thread.
 *
 * @param kind {@link ChangeKind#OPEN} unless the pattern counts as unsaved work
 * @param edits the boards that edits at later generations gave, in order
 * @param notices what the reader left out or guessed
 * @param several every pattern of its text, if there was more than this one
 */
record TabContent(
        ChangeKind kind,
        Pattern pattern,
        List<Moment> edits,
        Optional<SavedFile> file,
        List<String> notices,
        List<Reading.UnreadPattern> several) {

    /** A pattern that has not been edited. */
    TabContent(ChangeKind kind, Pattern pattern, Optional<SavedFile> file, List<String> notices) {
        this(kind, pattern, List.of(), file, notices, List.of());
    }

    /** All that Reset can reach in a tab, from its starting board and the edited boards after it. */
    static TabContent of(List<Moment> boards, Description description, Optional<SavedFile> file, boolean unsaved) {
        return new TabContent(
                unsaved ? ChangeKind.RESTORE : ChangeKind.OPEN,
                new Pattern(boards.get(0), description),
                boards.subList(1, boards.size()),
                file,
                List.of(),
                List.of());
    }

    static TabContent of(Pattern pattern) {
        return new TabContent(ChangeKind.OPEN, pattern, Optional.empty(), List.of());
    }

    static TabContent of(ChangeKind kind, Reading reading, Optional<SavedFile> file) {
        return new TabContent(kind, reading.pattern(), List.of(), file, reading.ownNotices(), reading.several());
    }

    /** A pattern that was read from text, and has no file. Text that is an apgcode also names the pattern. */
    static TabContent ofText(ChangeKind kind, String text, Reading reading) {
        Pattern pattern =
                Apgcode.looksLike(text) && reading.pattern().description().equals(Description.NONE)
                        ? new Pattern(reading.pattern().moment(), new Description(text.strip(), "", List.of()))
                        : reading.pattern();
        return new TabContent(kind, pattern, List.of(), Optional.empty(), reading.ownNotices(), reading.several());
    }

    static TabContent read(Path file, PatternReader reader) throws IOException {
        FileVersion version = FileVersion.of(file);
        Reading reading = PatternFiles.read(file, reader);
        boolean replaceable = reading.isWhole()
                && reading.format().isPresent()
                && reading.format().equals(Format.of(file))
                && !PatternFiles.isProtected(file);
        return of(ChangeKind.OPEN, reading, Optional.of(new SavedFile(file, replaceable, version)));
    }

    void loadInto(Game game) {
        game.replacePattern(kind, file.isPresent() ? pattern : withPlainName(), edits);
        if (kind == ChangeKind.OPEN) {
            file.ifPresent(source -> game.markSaved(game.snapshot(), pattern.moment(), source));
        } else {
            file.ifPresent(game::markEditedCopyOf);
        }
    }

    /** A name that is an apgcode or a soup's code is put into words, and the code goes to the comments. */
    private Pattern withPlainName() {
        Description notes = pattern.description();
        String name = ObjectLabel.plainName(notes.name());
        List<String> comments = Stream.concat(Stream.of(notes.name()), notes.comments().stream())
                .toList();
        return name.equals(notes.name())
                ? pattern
                : new Pattern(pattern.moment(), new Description(name, notes.author(), comments));
    }
}
