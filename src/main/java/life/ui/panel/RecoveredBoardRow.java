package life.ui.panel;

import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import life.core.Board;
import life.core.Box;
import life.format.Pattern;
import life.render.Painter;
import life.render.Palette;
import life.render.Tiling;
import life.render.Viewport;
import life.store.RecoveredBoard;
import life.ui.board.Images;
import life.ui.command.Action;
import life.ui.service.Sentences;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One recovered board: its picture, name, time and size, and buttons to restore or discard it. */
final class RecoveredBoardRow {

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.UK);
    private static final int PICTURE_SIDE = 48;
    private static final int LARGEST_CELL = 6;

    private final RecoveredBoard board;
    private final ObservableValue<Boolean> dark;
    private final double scale = Screen.getPrimary().getOutputScaleX();
    private final ImageView picture = new ImageView();
    private final Label name = new Label("Reading…");
    private final Label detail = new Label();
    private final HBox node;

    RecoveredBoardRow(RecoveredBoard board, ObservableValue<Boolean> dark, Runnable restore, Runnable discard) {
        this.board = board;
        this.dark = dark;
        picture.setFitWidth(PICTURE_SIDE);
        picture.setFitHeight(PICTURE_SIDE);
        picture.setSmooth(false);
        StackPane thumbnail = new StackPane(picture);
        thumbnail.getStyleClass().add("thumbnail");
        detail.setText(time());
        detail.getStyleClass().addAll("text-muted", "text-small");
        VBox words = new VBox(name, detail);
        words.getStyleClass().add("words");
        HBox.setHgrow(words, Priority.ALWAYS);
        Button discardButton = button(new Button("", new FontIcon(Feather.TRASH_2)), discard);
        discardButton.getStyleClass().addAll("flat", "button-icon", "discard");
        Action.addTooltip(discardButton, "Discard", "Delete this board");
        Button restoreButton = button(new Button("Restore"), restore);
        Action.addTooltip(restoreButton, "Restore", "Open this board in a tab");
        node = new HBox(thumbnail, words, restoreButton, discardButton);
        node.getStyleClass().add("picture-row");
    }

    Node node() {
        return node;
    }

    /** Reads the board, on a background thread, and keeps only its pictures. */
    void load() {
        Optional<String> file = board.readSource().map(path -> String.valueOf(path.getFileName()));
        try {
            Pattern pattern = board.read();
            String title = file.orElse(pattern.description().name());
            String cells = Sentences.count(pattern.board().living().population(), "cell");
            Image inLight = pictureOf(pattern.board(), Palette.LIGHT);
            Image inDark = pictureOf(pattern.board(), Palette.DARK);
            Platform.runLater(() -> {
                name.setText(title.isBlank() ? "Untitled" : title);
                detail.setText(time() + " · " + cells);
                picture.imageProperty().bind(dark.map(isDark -> isDark ? inDark : inLight));
            });
        } catch (IOException | OutOfMemoryError unreadable) {
            Platform.runLater(() -> {
                name.setText(file.orElse("Untitled"));
                detail.setText(time() + " · cannot be read");
            });
        }
    }

    private Image pictureOf(Board cells, Palette palette) {
        int pixels = (int) Math.round(PICTURE_SIDE * scale);
        Box bounds = cells.bounds().orElse(new Box(0, 0, 1, 1));
        Viewport viewport =
                Viewport.fitting(Tiling.of(cells.automaton()), bounds, pixels, pixels, 2, (int) (LARGEST_CELL * scale));
        return Images.of(Painter.render(cells, viewport, palette));
    }

    private String time() {
        return TIME.format(board.savedAt().atZone(ZoneId.systemDefault()));
    }

    private static Button button(Button button, Runnable action) {
        button.getStyleClass().add("small");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }
}
