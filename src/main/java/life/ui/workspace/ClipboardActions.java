package life.ui.workspace;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.error.RefusalException;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import life.game.Edit;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.service.Jobs;
import life.ui.service.Notifications;

/** Patterns on their way through the system's clipboard, or dragged in from another program. */
public final class ClipboardActions {

    private static final String CLIPBOARD = "The clipboard";

    private final Playback playback;
    private final Selection selection;
    private final PasteTool pasteTool;
    private final OpenActions openActions;
    private final Jobs jobs;
    private final Notifications notifications;

    /** Whether the latest copy succeeded. Whatever uses the clipboard next waits for it. */
    private CompletableFuture<Boolean> lastCopy = CompletableFuture.completedFuture(true);

    public ClipboardActions(
            Playback playback,
            Selection selection,
            PasteTool pasteTool,
            OpenActions openActions,
            Jobs jobs,
            Notifications notifications) {
        this.playback = playback;
        this.selection = selection;
        this.pasteTool = pasteTool;
        this.openActions = openActions;
        this.jobs = jobs;
        this.notifications = notifications;
    }

    /** Puts the selection, or else the whole pattern, on the clipboard as RLE. */
    public void copy() {
        lastCopy = selection
                .cells()
                .thenCombine(lastCopy, (cells, earlier) -> cells.board())
                .thenCompose(this::copy)
                .exceptionally(notifications.reportAs("Not copied"))
                .thenApply(Boolean.TRUE::equals);
    }

    /** Erases the selection once it has been copied. The game's thread waits, so later commands see the result. */
    public void cut() {
        Edit erase = selection.editOf("Cut", Board::erased);
        playback.stopRunningAhead();
        copy();
        CompletableFuture<Boolean> copied = lastCopy;
        playback.change(game -> {
                    if (copied.join()) {
                        game.edit(erase);
                    }
                })
                .exceptionally(playback::handleFailure);
    }

    public void paste() {
        lastCopy.thenCompose(copied -> jobs.run("Reading the clipboard", contentOf(Clipboard.getSystemClipboard())))
                .thenAccept(reading -> {
                    pasteTool.startPaste(reading.pattern().board());
                    reading.notices().forEach(notifications::showResult);
                })
                .exceptionally(notifications.reportAs(CLIPBOARD));
    }

    public void openClipboard() {
        lastCopy.thenRun(() -> open(Clipboard.getSystemClipboard(), CLIPBOARD))
                .exceptionally(notifications.reportAs(CLIPBOARD));
    }

    /** Opens the first file, or else the text, that a clipboard or a drag holds. */
    public void open(Clipboard source, String subject) {
        firstFile(source).ifPresentOrElse(openActions::open, () -> openActions.open(subject, contentOf(source)));
    }

    private CompletableFuture<Boolean> copy(Board cells) {
        return jobs.run("Copying", progress -> cells.isEmpty() ? "" : toRle(cells))
                .thenApply(text -> {
                    if (text.isEmpty()) {
                        notifications.showInfo("There are no live cells to copy.");
                        return false;
                    }
                    if (!Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text))) {
                        throw new RefusalException("another program is using the clipboard");
                    }
                    return true;
                });
    }

    private static String toRle(Board cells) throws IOException {
        Board unbounded = cells.withEdges(Edges.INFINITE);
        Box bounds = unbounded.bounds().orElseThrow();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PatternWriter.write(Pattern.of(unbounded.translated(-bounds.x(), -bounds.y())), Format.RLE, text);
        return text.toString(StandardCharsets.UTF_8);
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
