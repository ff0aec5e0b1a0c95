package life.ui.panel;

import java.util.concurrent.CompletableFuture;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import life.core.Board;
import life.core.Moment;
import life.library.Category;
import life.library.LibraryEntry;
import life.render.Viewport;
import life.ui.service.Preferences;

/** A pattern in the library's list. Its thumbnail plays while the pointer is on the row. */
final class LibraryRow extends PictureRow<LibraryEntry> {

    private static final int SIDE = 52;
    private static final int MARGIN = 6;
    private static final int FRAMES = 150;
    private static final Duration FRAME = Duration.millis(100);

    private final Timeline animation = new Timeline();
    private CompletableFuture<Moment> nextFrame = new CompletableFuture<>();

    LibraryRow(Preferences preferences) {
        super(SIDE, preferences);
        hoverProperty().subscribe((before, hovering) -> updateItem(getItem(), isEmpty()));
        emptyProperty().subscribe(empty -> {
            if (empty) {
                animation.stop();
            }
        });
    }

    @Override
    void show(LibraryEntry entry) {
        title.setText(entry.name());
        detail.setText(entry.summary());
        Board board = entry.pattern().board();
        Viewport viewport = fitting(board, MARGIN);
        paintThumbnail(board, viewport);
        animation.stop();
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
                        .map(bounds -> Viewport.centredOn(bounds, viewport.zoom(), viewport.width(), viewport.height()))
                        .orElse(viewport);
                paintThumbnail(frame.board(), view);
            }
        }));
        animation.setCycleCount(Animation.INDEFINITE);
        animation.play();
    }
}
