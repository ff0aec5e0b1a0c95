package life.ui.inspect;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Census;
import life.analysis.Census.ObjectCount;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.game.GameSnapshot;
import life.library.PatternNames;
import life.ui.edit.Selection;
import life.ui.inspect.CensusModel.ChosenObjects;
import life.ui.inspect.LiveAnalysis.Finding;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/**
 * The census of the subject, and the kind of object in it that the user has chosen. They can go to its objects one by one,
 * and select or copy one. Until they go to one, those actions apply to the first that is in view.
 */
public final class CensusModel {

    /**
     * A kind of object that the user has chosen.
     *
     * @param index which one of them is being visited; empty while they are all shown
     */
    public record ChosenObjects(ObjectCount entry, OptionalInt index) {

        Board cells() {
            return index.isPresent() ? entry.cellsOf(index.getAsInt()) : entry.cells();
        }
    }

    /** Going to an object zooms in until a cell is this many logical pixels wide, if the object then fits. */
    private static final int READABLE_CELL = 8;

    private final Playback playback;
    private final ViewportModel view;
    private final Selection selection;
    private final LiveAnalysis<Census> census;
    private final ReadOnlyObjectWrapper<Optional<ChosenObjects>> chosen = new ReadOnlyObjectWrapper<>(Optional.empty());

    CensusModel(Playback playback, ViewportModel view, Selection selection, LiveAnalysis<Census> census) {
        this.view = view;
        this.selection = selection;
        this.playback = playback;
        this.census = census;
        census.resultProperty().subscribe(count -> count.ifPresent(this::chooseAgain));
        playback.snapshotProperty().map(GameSnapshot::patternId).subscribe(patternId -> chosen.set(Optional.empty()));
    }

    /** The latest count, which may be of an earlier generation than the one on screen. */
    ReadOnlyObjectProperty<Optional<Finding<Census>>> countProperty() {
        return census.resultProperty();
    }

    /** The objects to highlight. */
    public ReadOnlyObjectProperty<Optional<ChosenObjects>> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    /** Highlights all the objects of a kind, and goes to the first if none is in view. */
    public void choose(Optional<ObjectCount> entry) {
        setChosen(entry.map(objects -> new ChosenObjects(objects, OptionalInt.empty())));
        entry.filter(objects -> firstInView(objects).isEmpty()).ifPresent(objects -> next());
    }

    /** Whether the count is of the board on screen. */
    public boolean isUpToDate() {
        return census.current().isPresent();
    }

    /** The cells of the chosen objects, if the count is up to date. */
    public Optional<Board> highlight() {
        return located().map(ChosenObjects::cells);
    }

    /** Goes to the next object in reading order, and from the last to the first. */
    public void next() {
        located().ifPresent(objects -> goTo(objects.entry(), objects.index().orElse(-1) + 1));
    }

    public void previous() {
        located().ifPresent(objects -> goTo(objects.entry(), objects.index().orElse(0) - 1));
    }

    /** Selects the box round the object. */
    public void select() {
        located().ifPresent(objects -> {
            int index = indexOf(objects);
            Box box = boxOf(objects.entry(), index);
            if (!view.viewport().shows(box)) {
                show(box);
            }
            setChosen(Optional.empty());
            selection.select(box);
        });
    }

    /** The chosen objects' apgcode with its rule, if they have one. */
    Optional<String> apgcode() {
        return chosen.get()
                .map(ChosenObjects::entry)
                .flatMap(entry -> Optional.ofNullable(entry.classification().apgcode())
                        .map(apgcode -> PatternNames.of(apgcode, entry.picture().automaton())));
    }

    /** The object on an infinite board, without any neighbours that reach into its box.  */
    public Optional<Pattern> pattern() {
        return chosen.get().map(objects -> {
            ObjectCount entry = objects.entry();
            Description notes = new Description(
                    ObjectLabel.of(entry.classification()).title(),
                    "",
                    apgcode().stream().toList());
            return new Pattern(Moment.first(entry.pictureOf(indexOf(objects))), notes);
        });
    }

    /** The chosen objects, if they are still where they were counted. */
    private Optional<ChosenObjects> located() {
        return chosen.get().filter(objects -> isUpToDate());
    }

    private int indexOf(ChosenObjects objects) {
        return objects.index().orElseGet(() -> firstInView(objects.entry()).orElse(0));
    }

    private OptionalInt firstInView(ObjectCount entry) {
        Box visible = view.viewport().visibleCells();
        return entry.cells().cropped(visible).isEmpty()
                ? OptionalInt.empty()
                : IntStream.range(0, entry.count())
                        .filter(index ->
                                boxOf(entry, index).intersection(visible).isPresent())
                        .findFirst();
    }

    private void goTo(ObjectCount entry, int position) {
        int index = Math.floorMod(position, entry.count());
        setChosen(Optional.of(new ChosenObjects(entry, OptionalInt.of(index))));
        show(boxOf(entry, index));
    }

    private void show(Box box) {
        view.followProperty().set(false);
        view.zoomTo(box, 0.125, Math.max(view.viewport().zoom().pixels() / view.scale(), READABLE_CELL));
    }

    private static Box boxOf(ObjectCount entry, int index) {
        return entry.cellsOf(index).bounds().orElseThrow();
    }

    /** Pauses the game, so that the objects stay where they were counted. */
    private void setChosen(Optional<ChosenObjects> objects) {
        chosen.set(objects);
        if (objects.isPresent()) {
            playback.pause();
        }
    }

    private void chooseAgain(Finding<Census> latest) {
        List<ObjectCount> entries = latest.value().map(Census::entries).orElse(List.of());
        chosen.set(chosen.get()
                .flatMap(old -> entries.stream()
                        .filter(entry -> Objects.equals(
                                entry.classification().apgcode(),
                                old.entry.classification().apgcode()))
                        .findFirst()
                        .map(entry -> new ChosenObjects(entry, OptionalInt.empty()))));
    }
}
