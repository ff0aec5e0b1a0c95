package life.ui.panel;

import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import life.ui.service.Preferences;
import org.jspecify.annotations.Nullable;

/** A list row with a thumbnail, a title, a line of detail and a number at the end. */
abstract class PictureRow<T> extends ListCell<T> {

    final Thumbnail thumbnail;
    final Label title = new Label();
    final Label detail = new Label();
    final Label figure = new Label();

    private final HBox content;

    PictureRow(Thumbnail thumbnail, Preferences preferences) {
        this.thumbnail = thumbnail;
        VBox words = new VBox(title, detail);
        HBox.setHgrow(words, Priority.ALWAYS);
        figure.setMinWidth(USE_PREF_SIZE);
        content = new HBox(thumbnail, words, figure);
        content.getStyleClass().add("picture-row");
        words.getStyleClass().add("words");
        detail.getStyleClass().addAll("text-muted", "text-small");
        figure.getStyleClass().add("text-bold");
        // The row takes the list's width, so that long words are shortened and nothing scrolls sideways.
        setPrefWidth(0);
        preferences.dark().subscribe((before, dark) -> updateItem(getItem(), isEmpty()));
    }

    abstract void show(T item);

    @Override
    protected final void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : content);
        if (item != null) {
            show(item);
            setAccessibleText((title.getText() + ", " + detail.getText() + " " + figure.getText()).strip());
        }
    }
}
