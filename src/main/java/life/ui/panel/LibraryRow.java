package life.ui.panel;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import life.core.Board;
import life.game.Game;
import life.game.RunMonitor;
import life.library.Category;
import life.library.Entry;
import life.render.Viewport;
import life.ui.service.Preferences;
import org.jspecify.annotations.Nullable;

/** A pattern in the library's list. Its thumbnail plays while the pointer is on the row. */
final class LibraryRow extends PictureRow<Entry> {

    private static final int SIDE = 52;
    private static final int MARGIN = 6;
    private static final int FRAMES = 150;
    private static final Duration FRAME = Duration.millis(100);

    private final Preferences preferences;
    private @Nullable Timeline animation;

    LibraryRow(Preferences preferences) {
        super(new Thumbnail(SIDE, 6), preferences);
        this.preferences = preferences;
        hoverProperty().subscribe((before, hovering) -> updateItem(getItem(), isEmpty()));
        emptyProperty().subscribe(empty -> {
            if (empty) {
                stopAnimation();
            }
        });
    }

    @Override
    void show(Entry entry) {
        title.setText(entry.name());
        detail.setText(entry.summary());
        Board board = entry.pattern().board();
        Viewport viewport = thumbnail.fitting(board.bounds().orElseThrow(), MARGIN);
        thumbnail.show(board, viewport, preferences.palette());
        stopAnimation();
        if (isHover()) {
            animate(new Game(board), viewport, entry.category() == Category.SPACESHIP);
        }
    }

    private void animate(Game game, Viewport viewport, boolean following) {
        animation = new Timeline(new KeyFrame(FRAME, event -> {
            game.goTo((game.now().generation() + 1) % FRAMES, RunMonitor.NONE);
            Board board = game.now().board();
            Viewport view = board.bounds()
                    .filter(bounds -> following)
                    .map(bounds -> Viewport.centredOn(bounds, viewport.zoom(), viewport.width(), viewport.height()))
                    .orElse(viewport);
            thumbnail.show(board, view, preferences.palette());
        }));
        animation.setCycleCount(Animation.INDEFINITE);
        animation.play();
    }

    private void stopAnimation() {
        if (animation != null) {
            animation.stop();
        }
    }
}
