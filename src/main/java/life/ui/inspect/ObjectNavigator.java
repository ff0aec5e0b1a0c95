package life.ui.inspect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import life.analysis.Census.ObjectCount;
import life.analysis.Classification;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.library.PatternNames;
import life.ui.common.Notifications;
import life.ui.edit.Selection;
import life.ui.inspect.CensusModel.ChosenObjects;
import life.ui.play.ViewportModel;

/**
 * What the user can do with a row of the census: go to its objects one by one, and select or copy one. Until the user
 * goes to one, the actions apply to the first that is in view.
 */
public record ObjectNavigator(
        CensusModel census, ViewportModel view, Selection selection, Notifications notifications) {

    /** Going to an object zooms in until a cell is this many logical pixels wide, if the object then fits. */
    private static final int READABLE_CELL = 8;

    /** Highlights all the objects of a kind, and goes to the first if none is in view. */
    public void choose(Optional<ObjectCount> entry) {
        census.choose(entry.map(objects -> new ChosenObjects(objects, OptionalInt.empty())));
        entry.filter(objects -> firstInView(objects).isEmpty()).ifPresent(objects -> next());
    }

    /** Goes to the next object in reading order, and from the last to the first. */
    public void next() {
        located().ifPresent(chosen -> goTo(chosen.entry(), chosen.index().orElse(-1) + 1));
    }

    public void previous() {
        located().ifPresent(chosen -> goTo(chosen.entry(), chosen.index().orElse(0) - 1));
    }

    /** Selects the box round the object. */
    public void select() {
        located().ifPresent(chosen -> {
            int index = indexOf(chosen);
            Box box = boxOf(chosen.entry(), index);
            if (!view.viewport().shows(box)) {
                show(box);
            }
            census.choose(Optional.empty());
            selection.select(box);
        });
    }

    public void copyApgcode() {
        chosen().flatMap(chosen -> codeOf(chosen.entry())).ifPresent(code -> copyText(code, notifications));
    }

    private static Optional<String> codeOf(ObjectCount entry) {
        return Optional.ofNullable(entry.classification().apgcode())
                .map(apgcode -> PatternNames.of(apgcode, entry.picture().automaton()));
    }

    /** The object on an infinite board, without any neighbours that reach into its box. It is at generation 1 if a flashing background needs that. */
    public Optional<Pattern> pattern() {
        return chosen().map(chosen -> {
            Board picture = chosen.entry().pictureOf(indexOf(chosen));
            long generation = picture.isBackgroundAlive() == picture.automaton().backgroundAt(0) ? 0 : 1;
            Classification object = chosen.entry().classification();
            List<String> notes = codeOf(chosen.entry()).stream().toList();
            return new Pattern(
                    new Moment(picture, generation),
                    new Description(ObjectLabel.of(object).title(), "", notes));
        });
    }

    public static void copyText(String text, Notifications notifications) {
        if (Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text))) {
            notifications.showInfo("Copied.");
        } else {
            notifications.warn("Not copied: another program is using the clipboard.");
        }
    }

    private Optional<ChosenObjects> chosen() {
        return census.chosenProperty().get();
    }

    /** The chosen objects, if they are still where they were counted. */
    private Optional<ChosenObjects> located() {
        return chosen().filter(objects -> census.isUpToDate());
    }

    private int indexOf(ChosenObjects chosen) {
        return chosen.index().orElseGet(() -> firstInView(chosen.entry()).orElse(0));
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
        census.choose(Optional.of(new ChosenObjects(entry, OptionalInt.of(index))));
        show(boxOf(entry, index));
    }

    private void show(Box box) {
        view.followProperty().set(false);
        view.zoomTo(box, 0.125, Math.max(view.viewport().zoom().pixels() / view.scale(), READABLE_CELL));
    }

    private static Box boxOf(ObjectCount entry, int index) {
        return entry.cellsOf(index).bounds().orElseThrow();
    }
}
