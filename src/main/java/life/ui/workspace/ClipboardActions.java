package life.ui.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.service.Jobs;
import life.ui.service.Notifications;

/** Cut, Copy and Paste through the system's clipboard, and opening what is dragged in from another program. */
public final class ClipboardActions {

    private static final String CLIPBOARD = "The clipboard";

    private final Supplier<Document> active;
    private final OpenActions openActions;
    private final Supplier<PatternReader> reader;

    /** Whether the latest copy succeeded. Whatever uses the clipboard next waits for it. */
    private CompletableFuture<Boolean> lastCopy = CompletableFuture.completedFuture(true);

    ClipboardActions(Supplier<Document> active, OpenActions openActions, Supplier<PatternReader> reader) {
        this.reader = reader;
        this.active = active;
        this.openActions = openActions;
    }

    /** Puts the selection, or else the whole pattern, on the clipboard as RLE. */
    public void copy() {
        copyWhenReady(active.get().editing().selection().cells().thenApply(Moment::board));
    }

    /** Puts these cells on the clipboard as RLE. */
    public void copy(Board cells) {
        copyWhenReady(CompletableFuture.completedFuture(cells));
    }

    /** Erases the selection, or throws the floating piece away, but only if it was copied. */
    public void cut() {
        Document source = active.get();
        if (source.editing().pasteTool().isFloating()) {
            cutPiece(source.editing().pasteTool());
        } else {
            cutSelection(source.playback(), source.editing().selection());
        }
    }

    public void paste() {
        Document target = active.get();
        withClipboard(clipboard -> target.jobs()
                .run("Reading the clipboard", contentOf(clipboard))
                .thenAccept(reading -> {
                    target.editing().pasteTool().startPaste(reading.pattern().board());
                    reading.notices().forEach(target.notifications()::showResult);
                })
                .exceptionally(target.notifications().reportAs(CLIPBOARD)));
    }

    public void openClipboard() {
        withClipboard(clipboard -> open(clipboard, CLIPBOARD));
    }

    /** Opens the files, or else the text, that a clipboard or a drag holds. Messages call it by this name. */
    public void open(Clipboard source, String name) {
        if (source.hasFiles()) {
            openActions.open(source.getFiles().stream().map(File::toPath).toList());
        } else {
            openActions.openText(name, contentOf(source));
        }
    }

    /** Uses the clipboard after the latest copy, or says that it holds nothing to use. */
    private void withClipboard(Consumer<Clipboard> use) {
        Notifications notifications = active.get().notifications();
        lastCopy.thenRun(() -> {
                    Clipboard clipboard = Clipboard.getSystemClipboard();
                    if (clipboard.hasString() || clipboard.hasFiles()) {
                        use.accept(clipboard);
                    } else {
                        notifications.showInfo("There is no pattern on the clipboard.");
                    }
                })
                .exceptionally(notifications.reportAs(CLIPBOARD));
    }

    private void copyWhenReady(CompletableFuture<Board> board) {
        Document source = active.get();
        lastCopy = board.thenCombine(lastCopy, (cells, earlier) -> cells)
                .thenCompose(cells -> write(source, cells))
                .exceptionally(source.notifications().reportAs("Not copied"))
                .thenApply(Boolean.TRUE::equals);
    }

    private void cutPiece(PasteTool pasteTool) {
        Optional<PasteTool.Piece> piece = pasteTool.piece();
        copy();
        lastCopy = lastCopy.thenApply(copied -> {
            if (copied && pasteTool.piece().equals(piece)) {
                pasteTool.discard(ChangeKind.CUT);
            }
            return copied;
        });
    }

    /** The game's thread waits for the copy, so that later commands see the cut. */
    private void cutSelection(Playback playback, Selection selection) {
        Edit erase = selection.editOf(ChangeKind.CUT, Board::erased);
        playback.stopRunningAhead();
        copy();
        CompletableFuture<Boolean> copied = lastCopy;
        selection.editWith(() -> playback.change(game -> {
                    if (copied.join()) {
                        game.edit(erase);
                    }
                })
                .exceptionally(playback.pauseOnFailure()));
    }

    private static CompletableFuture<Boolean> write(Document source, Board cells) {
        return source.jobs()
                .run("Copying", progress -> cells.isEmpty() ? "" : toRle(cells))
                .thenApply(text -> {
                    if (text.isEmpty()) {
                        source.notifications().showInfo("There are no live cells to copy.");
                    } else if (!Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text))) {
                        throw new RefusalException("another program is using the clipboard");
                    }
                    return !text.isEmpty();
                });
    }

    private static String toRle(Board cells) {
        Board alone = BoardEdits.withoutEdges(cells);
        Box bounds = alone.bounds().orElseThrow();
        Board placed = alone.edges().isInfinite() ? alone.translated(-bounds.x(), -bounds.y()) : alone;
        return PatternWriter.toText(Pattern.of(placed), Format.RLE);
    }

    private Jobs.Work<Reading> contentOf(Clipboard clipboard) {
        Optional<Path> file = firstFile(clipboard);
        if (file.isPresent()) {
            return progress -> reader.get().withProgress(progress).read(file.get());
        }
        String text = clipboard.hasString() ? clipboard.getString() : null;
        return progress -> reader.get().withProgress(progress).parse(text == null ? "" : text);
    }

    private static Optional<Path> firstFile(Clipboard clipboard) {
        return clipboard.hasFiles() ? clipboard.getFiles().stream().findFirst().map(File::toPath) : Optional.empty();
    }
}
