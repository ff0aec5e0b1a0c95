package life.ui.library;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import life.core.Board;
import life.core.Moment;
import life.library.Category;
import life.library.LibraryEntry;
import life.library.files.FolderItem;
import life.library.files.LibraryItem;
import life.library.files.PatternFiles;
import life.render.Viewport;
import life.ui.common.BackgroundTask;
import life.ui.common.PictureRow;
import life.ui.common.Preferences;
import life.ui.library.FilePreviews.Preview;
import org.kordamp.ikonli.feather.Feather;

/** A row of the library's list. The thumbnail of a built-in pattern plays while the pointer is on the row. */
final class LibraryRow extends PictureRow<LibraryItem> {

    private static final int SIDE = 52;
    private static final int MARGIN = 6;
    private static final int FRAMES = 150;
    private static final Duration FRAME = Duration.millis(100);

    private final Timeline animation = new Timeline();
    private CompletableFuture<Moment> nextFrame = new CompletableFuture<>();

    private final FilePreviews previews;
    private final BackgroundTask previewRequest;
    private final Runnable onPreview;

    /** The action runs when a file's preview has been read. */
    LibraryRow(Preferences preferences, FilePreviews previews, Runnable onPreview) {
        super(SIDE, preferences);
        this.previews = previews;
        this.previewRequest = previews.newRequest();
        this.onPreview = onPreview;
        hoverProperty().subscribe(() -> {
            if (getItem() instanceof LibraryEntry) {
                updateItem(getItem(), isEmpty());
            }
        });
        emptyProperty().subscribe(empty -> {
            if (empty) {
                stop();
            }
        });
    }

    @Override
    protected void show(LibraryItem item) {
        stop();
        title.setText(item.title());
        if (item instanceof LibraryEntry entry) {
            showEntry(entry);
        } else if (item instanceof FolderItem file && !file.isFolder()) {
            previews.cached(file.path()).ifPresentOrElse(this::showPreview, () -> loadPreview(file.path()));
        } else if (item instanceof FolderItem folder) {
            boolean archive = PatternFiles.hasZipName(folder.path());
            detail.setText(archive ? "Zip archive" : "Folder");
            showIcon(archive ? Feather.ARCHIVE : Feather.FOLDER);
        }
    }

    private void stop() {
        animation.stop();
        previewRequest.cancel();
    }

    private void loadPreview(Path file) {
        detail.setText("");
        showIcon(Feather.MORE_HORIZONTAL);
        previews.load(file, previewRequest, thumbnailPainter(MARGIN), preview -> {
            updateItem(getItem(), isEmpty());
            onPreview.run();
        });
    }

    private void showPreview(Preview preview) {
        detail.setText(preview.summary());
        preview.thumbnail().ifPresentOrElse(this::showThumbnail, () -> showIcon(Feather.FILE));
    }

    private void showEntry(LibraryEntry entry) {
        detail.setText(entry.summary());
        Board board = entry.pattern().board();
        Viewport viewport = fitting(board, MARGIN);
        paintThumbnail(board, viewport);
        if (isHover()) {
            animate(board, viewport, entry.category() == Category.SPACESHIP);
        }
    }

    /** Each generation is computed in the background while the one before it is shown. */
    private void animate(Board start, Viewport viewport, boolean following) {
        nextFrame = CompletableFuture.supplyAsync(new Moment(start, 0)::next);
        animation.getKeyFrames().setAll(new KeyFrame(FRAME, event -> {
            if (nextFrame.isDone()) {
                Moment frame = nextFrame.join();
                nextFrame = CompletableFuture.supplyAsync(
                        () -> frame.generation() + 1 < FRAMES ? frame.next() : new Moment(start, 0));
                Viewport view = frame.board()
                        .bounds()
                        .filter(bounds -> following)
                        .map(bounds -> Viewport.centredOn(
                                viewport.tiling(), bounds, viewport.zoom(), viewport.width(), viewport.height()))
                        .orElse(viewport);
                paintThumbnail(frame.board(), view);
            }
        }));
        animation.setCycleCount(Animation.INDEFINITE);
        animation.play();
    }
}
