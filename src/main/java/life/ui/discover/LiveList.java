package life.ui.discover;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.event.EventType;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Duration;

/**
 * Keeps a list up to date with a running search. The selected row stays selected, and in view if it was. While the
 * pointer is moving over the list, and for 3 seconds after, the rows keep their places and new ones are added at the end.
 */
final class LiveList {

    private final ListView<SearchRow> list;
    private final ReadOnlyObjectWrapper<Optional<SearchRow>> selected = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final PauseTransition hold = new PauseTransition(Duration.seconds(3));
    private List<SearchRow> latest = List.of();
    private boolean refilling;

    LiveList(ListView<SearchRow> list) {
        this.list = list;
        for (EventType<?> use : List.of(
                MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, ScrollEvent.SCROLL)) {
            list.addEventFilter(use, event -> hold.playFromStart());
        }
        list.setOnMouseExited(event -> sort());
        hold.setOnFinished(event -> sort());
        list.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (!refilling) {
                selected.set(Optional.ofNullable(row));
            }
        });
    }

    /** Unlike the list's own selection, it is not empty for a moment during an update. */
    ReadOnlyObjectProperty<Optional<SearchRow>> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    void update(List<SearchRow> rows) {
        latest = rows;
        fill(hold.getStatus() == Animation.Status.RUNNING ? inPresentOrder(rows) : rows);
    }

    void clear() {
        latest = List.of();
        fill(latest);
        list.scrollTo(0);
    }

    private void sort() {
        hold.stop();
        fill(latest);
    }

    private List<SearchRow> inPresentOrder(List<SearchRow> rows) {
        Map<String, SearchRow> byKey = new LinkedHashMap<>();
        list.getItems().forEach(row -> byKey.put(row.key(), row));
        rows.forEach(row -> byKey.put(row.key(), row));
        return List.copyOf(byKey.values());
    }

    /** A selected soup that is no longer among the longest stays, at the end. */
    private void fill(List<SearchRow> rows) {
        List<SearchRow> shown = new ArrayList<>(rows);
        Optional<SearchRow> chosen = selected.get()
                .filter(old -> !rows.isEmpty())
                .map(old -> rows.stream()
                        .filter(row -> row.key().equals(old.key()))
                        .findFirst()
                        .orElse(old));
        chosen.filter(row -> !rows.contains(row)).ifPresent(shown::add);
        int oldIndex = list.getSelectionModel().getSelectedIndex();
        OptionalInt rowsAbove = rowsInViewAbove(oldIndex);
        refilling = true;
        list.getItems().setAll(shown);
        list.getSelectionModel().clearSelection();
        chosen.ifPresent(list.getSelectionModel()::select);
        refilling = false;
        selected.set(chosen);
        int index = list.getSelectionModel().getSelectedIndex();
        if (index != oldIndex) {
            rowsAbove.ifPresent(above -> list.scrollTo(Math.max(0, index - above)));
        }
    }

    /** Empty if the row itself is not in view. */
    private OptionalInt rowsInViewAbove(int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null) {
            int first = flow.getFirstVisibleCell().getIndex();
            if (first <= index && index <= flow.getLastVisibleCell().getIndex()) {
                return OptionalInt.of(index - first);
            }
        }
        return OptionalInt.empty();
    }
}
