package life.ui.workspace;

import java.math.BigInteger;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import life.concurrent.DaemonExecutors;
import life.core.Board;
import life.render.Raster;
import life.store.ClosedWindow;
import life.text.Counts;
import life.text.Failures;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.BackgroundTask;
import life.ui.common.PictureRow;
import life.ui.common.Preferences;
import org.kordamp.ikonli.feather.Feather;

/** The list of cleared and unsaved boards. It floats over a corner of the board, and blocks nothing. */
public final class RecoveredBoardsController {

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.UK);

    private final RecoveredBoards recovered;
    private final Preferences preferences;
    private final CommandHandlers commands;

    /** One thread, so that only one board at a time is being read for its picture. */
    private final Executor reader = DaemonExecutors.singleThread("recovered");

    @FXML
    private Node recoveredBoards;

    @FXML
    private ListView<TabToReopen> recoveredList;

    public RecoveredBoardsController(Workspace workspace, Preferences preferences, CommandHandlers commands) {
        this.recovered = workspace.recoveredBoards();
        this.preferences = preferences;
        this.commands = commands;
    }

    @FXML
    void initialize() {
        recoveredList.setItems(recovered.boards());
        recoveredList.setCellFactory(list -> new RecoveredRow());
        recoveredList.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                restore();
            }
        });
        recovered.boards().subscribe(() -> {
            recoveredBoards.setVisible(!recovered.boards().isEmpty());
            Platform.runLater(recoveredList.getSelectionModel()::selectFirst);
            recoveredList.requestFocus();
        });
        commands.of(Command.CANCEL).precededBy(recovered::hide);
    }

    @FXML
    void restore() {
        recoveredList.getSelectionModel().getSelectedItems().stream()
                .findFirst()
                .ifPresent(recovered::restore);
    }

    @FXML
    void discard() {
        recovered.discard(recoveredList.getSelectionModel().getSelectedItems());
    }

    @FXML
    void discardAll() {
        recovered.discard(recovered.boards());
    }

    @FXML
    void hide() {
        recovered.hide();
    }

    private final class RecoveredRow extends PictureRow<TabToReopen> {

        private record BoardSummary(Optional<Raster> picture, BigInteger population) {}

        private final BackgroundTask reading = new BackgroundTask(reader);

        RecoveredRow() {
            super(48, preferences);
        }

        @Override
        protected void show(TabToReopen board) {
            ClosedWindow window = board.window();
            String when = (window.isClearedDrawing() ? "Cleared " : "Unsaved, ")
                    + TIME.format(window.savedAt().atZone(ZoneId.systemDefault()));
            title.setText(board.name());
            detail.setText(when);
            showIcon(Feather.FILE);
            Function<Board, Raster> painter = thumbnailPainter(2);
            reading.start(
                    progress -> {
                        Board cells = board.readPreview();
                        return new BoardSummary(
                                Optional.of(cells).filter(any -> !any.isEmpty()).map(painter),
                                cells.living().population());
                    },
                    preview -> {
                        detail.setText(when + " · " + Counts.of(preview.population, "cell"));
                        preview.picture.ifPresent(this::showThumbnail);
                    },
                    failure -> detail.setText(when + " · " + Failures.describe(failure)));
        }
    }
}
