package life.ui.model;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import life.core.Board;
import life.core.Edges;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import life.game.Changes;

/** Patterns on their way through the system's clipboard, or dragged in from another program. */
public final class Transfers {

    private static final String CLIPBOARD = "The clipboard";

    private final Selection selection;
    private final Hand hand;
    private final Opener opener;
    private final Jobs jobs;
    private final Notices notices;

    Transfers(Selection selection, Hand hand, Opener opener, Jobs jobs, Notices notices) {
        this.selection = selection;
        this.hand = hand;
        this.opener = opener;
        this.jobs = jobs;
        this.notices = notices;
    }

    /** Puts the selection, or else the whole pattern, on the clipboard as RLE. */
    public void copy() {
        Board cells = selection.cells();
        if (cells.isEmpty()) {
            notices.tell("There are no live cells to copy.");
        } else {
            copy(cells);
        }
    }

    public void cut() {
        copy();
        selection.edit("Cut", Changes::erasedInside);
    }

    public void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        jobs.run(
                "Reading the clipboard",
                contentOf(clipboard),
                reading -> {
                    hand.pickUp(reading.pattern().board());
                    reading.notices().forEach(notices::answer);
                },
                failure -> notices.report(CLIPBOARD, failure));
    }

    public void openClipboard() {
        open(Clipboard.getSystemClipboard(), CLIPBOARD);
    }

    /** Opens the first file, or else the text, that a clipboard or a drag holds. */
    public void open(Clipboard source, String subject) {
        firstFile(source).ifPresentOrElse(opener::open, () -> opener.open(subject, null, contentOf(source)));
    }

    private void copy(Board cells) {
        jobs.run(
                "Copying",
                progress -> {
                    Board loose = cells.withEdges(Edges.INFINITE);
                    Board atOrigin = loose.bounds()
                            .map(box -> loose.translated(-box.x(), -box.y()))
                            .orElse(loose);
                    return PatternWriter.toText(Pattern.of(atOrigin), Format.RLE);
                },
                text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)),
                failure -> notices.report("Not copied", failure));
    }

    private static Jobs.Work<Reading> contentOf(Clipboard clipboard) {
        Optional<Path> file = firstFile(clipboard);
        if (file.isPresent()) {
            return progress -> new PatternReader().withProgress(progress).read(file.get());
        }
        String text = clipboard.hasString() ? clipboard.getString() : null;
        return progress -> new PatternReader().withProgress(progress).parse(text == null ? "" : text);
    }

    private static Optional<Path> firstFile(Clipboard clipboard) {
        return clipboard.hasFiles() ? clipboard.getFiles().stream().findFirst().map(File::toPath) : Optional.empty();
    }
}
