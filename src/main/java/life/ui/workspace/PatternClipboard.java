package life.ui.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.format.PatternWriter;
import life.format.Pictures;
import life.format.Reading;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.ui.common.BackgroundTask.Work;
import life.ui.common.Notifications;
import life.ui.common.SystemClipboard;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/** Cut, Copy and Paste through the system's clipboard, and opening what is dragged in from another program. */
public final class PatternClipboard {

    private static final String CLIPBOARD = "The clipboard";

    private final Workspace workspace;

    /** Whether the latest copy succeeded. Whatever uses the clipboard next waits for it. */
    private CompletableFuture<Boolean> lastCopy = CompletableFuture.completedFuture(true);

    PatternClipboard(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Puts the selection with its margins, or else the whole pattern, on the clipboard as RLE. */
    public void copy() {
        Selection selection = workspace.activeDocument().editing().selection();
        copyWhenReady(selection.cells().thenApply(Moment::board), selection.areaOnBoard());
    }

    /** Puts these cells on the clipboard as RLE. */
    public void copy(Board cells) {
        copyWhenReady(CompletableFuture.completedFuture(cells), Board::bounds);
    }

    /** Erases the selection, or throws the floating piece away, but only if it was copied. */
    public void cut() {
        Document source = workspace.activeDocument();
        if (source.editing().pasteTool().isFloating()) {
            cutPiece(source.editing().pasteTool());
        } else {
            cutSelection(source.playback(), source.editing().selection());
        }
    }

    public void paste() {
        Document target = workspace.activeDocument();
        withClipboard(clipboard -> {
            if (holdsOnlyPicture(clipboard)) {
                target.jobs()
                        .run(
                                "Reading the picture",
                                cellsOf(clipboard.getImage()),
                                cells -> target.editing()
                                        .pasteShape(cells, target.playback().board()));
            } else {
                target.jobs().run("Reading the clipboard", contentOf(clipboard), reading -> {
                    startPaste(target, reading);
                    new PatternOffer(reading.several(), ChangeKind.PASTE, workspace.patternOpener())
                            .afterPasting(target, reading.pattern());
                });
            }
        });
    }

    /** Floats a pattern with its margins, unless it fits on the board only without them. */
    static void startPaste(Document target, Reading reading) {
        Box grid = target.playback().grid();
        Board cells = reading.pattern().board();
        reading.frame()
                .filter(frame -> frame.width() <= grid.width() && frame.height() <= grid.height())
                .ifPresentOrElse(
                        frame -> target.editing().pasteTool().startPaste(cells, frame),
                        () -> target.editing().pasteTool().startPaste(cells));
        reading.ownNotices().forEach(target.notifications()::showResult);
    }

    public void openClipboard() {
        withClipboard(clipboard -> open(clipboard, CLIPBOARD));
    }

    /** Opens the files, or else the text or the picture, that a clipboard or a drag holds. Messages call it by this name. */
    public void open(Clipboard source, String name) {
        if (source.hasFiles()) {
            workspace
                    .patternOpener()
                    .open(source.getFiles().stream().map(File::toPath).toList());
        } else if (holdsOnlyPicture(source)) {
            workspace.patternOpener().openCells(name, cellsOf(source.getImage()));
        } else {
            workspace
                    .patternOpener()
                    .openText(name, Objects.requireNonNullElse(source.getString(), ""), contentOf(source));
        }
    }

    /** Uses the clipboard after the latest copy, or says that it holds nothing to use. */
    private void withClipboard(Consumer<Clipboard> use) {
        Notifications notifications = workspace.activeDocument().notifications();
        lastCopy.thenRun(() -> {
                    Clipboard clipboard = Clipboard.getSystemClipboard();
                    if (clipboard.hasString() || clipboard.hasFiles() || clipboard.hasImage()) {
                        use.accept(clipboard);
                    } else {
                        notifications.showInfo("There is no pattern on the clipboard.");
                    }
                })
                .exceptionally(notifications.reportAs(CLIPBOARD));
    }

    private void copyWhenReady(CompletableFuture<Board> board, Function<Board, Optional<Box>> area) {
        Document source = workspace.activeDocument();
        lastCopy = board.thenCombine(lastCopy, (cells, earlier) -> cells)
                .thenCompose(cells -> write(source, cells, area.apply(cells)))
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
        selection.editWith(() -> playback.change(
                game -> {
                    if (copied.join()) {
                        game.edit(erase);
                    }
                },
                () -> {}));
    }

    private static CompletableFuture<Boolean> write(Document source, Board cells, Optional<Box> area) {
        return source.jobs()
                .start("Copying", progress -> cells.isEmpty() ? "" : toRle(cells, area))
                .thenApply(text -> {
                    if (text.isEmpty()) {
                        source.notifications().showInfo("There are no live cells to copy.");
                    } else if (!SystemClipboard.set(text)) {
                        throw new RefusalException("another program is using the clipboard");
                    }
                    return !text.isEmpty();
                });
    }

    private static String toRle(Board cells, Optional<Box> area) {
        Box bounds = cells.bounds().orElseThrow();
        return PatternWriter.toClipboardText(
                BoardEdits.withoutEdges(cells), area.map(bounds::union).orElse(bounds));
    }

    /** A spreadsheet offers both text and a picture of it, and the text is exact. */
    private static boolean holdsOnlyPicture(Clipboard clipboard) {
        return clipboard.hasImage() && !clipboard.hasString() && !clipboard.hasFiles();
    }

    /** The picture is null if the system could not decode it. */
    private static Work<Board> cellsOf(@Nullable Image picture) {
        return progress -> {
            if (picture == null || picture.isError()) {
                throw new RefusalException("the picture cannot be read");
            }
            return Pictures.toCells(
                    (int) picture.getWidth(), (int) picture.getHeight(), picture.getPixelReader()::getArgb);
        };
    }

    private Work<Reading> contentOf(Clipboard clipboard) {
        if (clipboard.hasFiles() && !clipboard.getFiles().isEmpty()) {
            Path file = clipboard.getFiles().get(0).toPath();
            return progress -> workspace.reader(progress).read(file);
        }
        String text = clipboard.hasString() ? clipboard.getString() : null;
        return progress -> workspace.reader(progress).parse(text == null ? "" : text);
    }
}
