package life.ui.label;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import life.core.Point;
import life.format.Description;
import life.format.Labels;
import life.format.PatternLabel;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** A document's labels, and the edits to them. A label is named by its index in {@link #labels}. */
public final class LabelEditor {
    private final Playback playback;
    private final ViewportModel view;
    private final BooleanProperty shown = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<Integer>> pointed = new SimpleObjectProperty<>(Optional.empty());
    private Description parsed = Description.NONE;
    private List<PatternLabel> labels = List.of();

    public LabelEditor(Playback playback, ViewportModel view) {
        this.playback = playback;
        this.view = view;
    }

    /** The labels of the game on screen. */
    public List<PatternLabel> labels() {
        Description description = playback.snapshot().description();
        if (!description.equals(parsed)) {
            parsed = description;
            labels = new Labels(description).list();
        }
        return labels;
    }

    /** Where a label is in the generation on screen, if it is shown in that generation. */
    Optional<Point> cellOf(int index) {
        GameSnapshot now = playback.snapshot();
        return labels().get(index).cellAfter(now.generation() - now.history().first());
    }

    public BooleanProperty shownProperty() {
        return shown;
    }

    /** The label that covers the cursor's cell. The layer that draws the labels sets it. */
    public ObjectProperty<Optional<Integer>> pointedProperty() {
        return pointed;
    }

    void add(Point cell, String text) {
        double zoom = view.viewport().zoom().scale() / view.scale();
        shown.set(true);
        change(all -> all.with(cell, zoom, text), new Object());
    }

    void setText(int index, String text) {
        change(index, all -> all.withText(index, text), new Object());
    }

    /** Consecutive moves with the same gesture object are undone together. */
    public void move(int index, long dx, long dy, Object gesture) {
        change(index, all -> all.moved(index, dx, dy), gesture);
    }

    public void removePointed() {
        pointed.get().ifPresent(index -> change(index, all -> all.without(index), new Object()));
    }

    /** Does nothing if a command that was still queued has added or removed a label, so that the index is out of date. */
    private void change(int index, Function<Labels, Description> change, Object gesture) {
        int count = labels().size();
        change(all -> all.list().size() == count && index < count ? change.apply(all) : all.description(), gesture);
    }

    private void change(Function<Labels, Description> change, Object gesture) {
        playback.changeMetadata(game -> game.describe(
                        ChangeKind.LABEL,
                        change.apply(new Labels(game.snapshot().description())),
                        gesture))
                .exceptionally(playback.pauseOnFailure());
    }
}
