package life.ui.common;

import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import life.core.Board;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Tiling;
import life.render.Viewport;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A list row with a thumbnail, a title, a line of detail and a number at the end. */
public abstract class PictureRow<T> extends ListCell<T> {

    private static final int LARGEST_CELL = 6;

    protected final Label title = new Label();
    protected final Label detail = new Label();
    protected final Label number = new Label();

    private final ImageView picture = new ImageView();
    private final StackPane thumbnail = new StackPane(picture);
    private final HBox content;
    private final Preferences preferences;

    /** The thumbnail is painted in device pixels, so that it is sharp at any scaling of the screen. */
    private final double scale = Screen.getPrimary().getOutputScaleX();

    private final int pixels;

    protected PictureRow(int thumbnailSide, Preferences preferences) {
        this.preferences = preferences;
        this.pixels = (int) Math.round(thumbnailSide * scale);
        picture.setFitWidth(pixels / scale);
        picture.setFitHeight(pixels / scale);
        picture.setSmooth(false);
        thumbnail.getStyleClass().add("thumbnail");
        thumbnail.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        VBox words = new VBox(title, detail);
        HBox.setHgrow(words, Priority.ALWAYS);
        number.setMinWidth(USE_PREF_SIZE);
        content = new HBox(thumbnail, words, number);
        content.getStyleClass().add("picture-row");
        words.getStyleClass().add("words");
        detail.getStyleClass().addAll("text-muted", "text-small");
        number.getStyleClass().add("text-bold");
        // The row takes the list's width, so that long words are shortened and nothing scrolls sideways.
        setPrefWidth(0);
        preferences.dark().subscribe((before, dark) -> updateItem(getItem(), isEmpty()));
    }

    protected abstract void show(T item);

    /** The viewport in which a board's cells fill the thumbnail, apart from a margin in pixels. */
    protected final Viewport fitting(Board board, int margin) {
        int largestCell = (int) Math.round(LARGEST_CELL * scale);
        return Viewport.fitting(
                Tiling.of(board.automaton()),
                board.bounds().orElseThrow(),
                pixels,
                pixels,
                (int) (margin * scale),
                largestCell);
    }

    protected final void paintThumbnail(Board board, Viewport viewport) {
        showThumbnail(Painter.render(board, viewport, preferences.palette()));
    }

    /** Paints a board that is not empty, fitted and in the present colours. Any thread may use it. */
    protected final Function<Board, Raster> thumbnailPainter(int margin) {
        Palette palette = preferences.palette();
        return board -> Painter.render(board, fitting(board, margin), palette);
    }

    protected final void showThumbnail(Raster raster) {
        picture.setImage(Images.of(raster));
        if (picture.getParent() == null) {
            thumbnail.getChildren().setAll(picture);
        }
    }

    /** Shows an icon in place of a thumbnail. */
    protected final void showIcon(Ikon icon) {
        StackPane square = new StackPane(new FontIcon(icon));
        square.getStyleClass().add("icon-thumbnail");
        square.setPrefSize(picture.getFitWidth(), picture.getFitHeight());
        square.setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        thumbnail.getChildren().setAll(square);
    }

    @Override
    protected final void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : content);
        if (item != null) {
            show(item);
            setAccessibleText((title.getText() + ", " + detail.getText() + " " + number.getText()).strip());
        }
    }
}
