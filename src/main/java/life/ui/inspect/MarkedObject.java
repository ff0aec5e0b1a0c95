package life.ui.inspect;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.core.Board;
import life.core.Moment;
import life.game.GameSnapshot;
import life.ui.common.Observables;
import life.ui.play.Playback;

/** One object that is highlighted and named whenever the game is paused, until Esc or another pattern clears it. */
public final class MarkedObject {

    /** The object at the generation on screen. It has at least one cell. */
    public record Mark(String caption, Board cells) {}

    private final Playback playback;
    private final ReadOnlyObjectWrapper<Optional<Mark>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Function<Moment, Optional<Mark>> markAt = moment -> Optional.empty();

    public MarkedObject(Playback playback) {
        this.playback = playback;
        playback.snapshotProperty().map(GameSnapshot::patternId).subscribe((before, after) -> clear());
        Observables.onAnyChange(this::update, playback.snapshotProperty(), playback.runningProperty());
    }

    public ReadOnlyObjectProperty<Optional<Mark>> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /** Marks an object. The function gives its cells at a moment, if it is on that board. */
    public void mark(String caption, Function<Moment, Optional<Board>> cellsAt) {
        markAt = moment -> cellsAt.apply(moment).map(cells -> new Mark(caption, cells));
        update();
    }

    public void clear() {
        markAt = moment -> Optional.empty();
        update();
    }

    private void update() {
        shown.set(
                playback.isRunning()
                        ? Optional.empty()
                        : markAt.apply(playback.snapshot().now()));
    }
}
