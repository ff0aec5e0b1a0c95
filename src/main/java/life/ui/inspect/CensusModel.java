package life.ui.inspect;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Census;
import life.core.Board;
import life.game.GameSnapshot;
import life.ui.inspect.LiveAnalysis.Finding;
import life.ui.play.Playback;

/** The census of the subject, and the objects in it that the user has chosen. */
public final class CensusModel {

    /**
     * A kind of object that the user has chosen.
     *
     * @param index which one of them is being visited; empty while they are all shown
     */
    public record ChosenObjects(Census.ObjectCount entry, OptionalInt index) {

        Board cells() {
            return index.isPresent() ? entry.cellsOf(index.getAsInt()) : entry.cells();
        }
    }

    private final Playback playback;
    private final LiveAnalysis<Census> census;
    private final ReadOnlyObjectWrapper<Optional<ChosenObjects>> chosen = new ReadOnlyObjectWrapper<>(Optional.empty());

    CensusModel(Playback playback, LiveAnalysis<Census> census) {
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

    /** Highlights objects, and pauses the game so that they stay where they were counted. */
    public void choose(Optional<ChosenObjects> objects) {
        chosen.set(objects);
        if (objects.isPresent()) {
            playback.pause();
        }
    }

    /** Whether the count is of the board on screen. */
    public boolean isUpToDate() {
        return census.current().isPresent();
    }

    /** The cells of the chosen objects, if the count is up to date. */
    public Optional<Board> highlight() {
        return chosen.get().filter(objects -> isUpToDate()).map(ChosenObjects::cells);
    }

    private void chooseAgain(Finding<Census> latest) {
        List<Census.ObjectCount> entries = latest.value().map(Census::entries).orElse(List.of());
        chosen.set(chosen.get()
                .flatMap(old -> entries.stream()
                        .filter(entry -> Objects.equals(
                                entry.classification().apgcode(),
                                old.entry.classification().apgcode()))
                        .findFirst()
                        .map(entry -> new ChosenObjects(entry, OptionalInt.empty()))));
    }
}
