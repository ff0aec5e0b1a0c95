package life.ui.panel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import life.concurrent.DaemonExecutors;
import life.store.RecoveredBoard;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.service.Preferences;
import life.ui.workspace.RecoveredBoards;
import life.ui.workspace.Workspace;

/** The list of recovered boards. It floats over a corner of the board, and blocks nothing. */
public final class RecoveredBoardsController {

    private final RecoveredBoards recovered;
    private final Preferences preferences;
    private final Actions actions;
    private final Map<RecoveredBoard, RecoveredBoardRow> rowsByBoard = new HashMap<>();

    /** One thread, so that only one board at a time is in memory for its picture. */
    private final Executor reader = DaemonExecutors.singleThread("recovered");

    @FXML
    private VBox recoveredBoards;

    @FXML
    private VBox recoveredRows;

    @FXML
    private Button discardAll;

    public RecoveredBoardsController(Workspace workspace, Preferences preferences, Actions actions) {
        this.recovered = workspace.recoveredBoards();
        this.preferences = preferences;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        recoveredBoards.visibleProperty().bind(recovered.shownProperty());
        recovered.boards().addListener((ListChangeListener<RecoveredBoard>) change -> update());
        discardAll.setOnAction(event -> recovered.discard(recovered.boards()));
        actions.of(Command.CANCEL).interceptedBy(() -> {
            hide();
            return false;
        });
    }

    @FXML
    void hide() {
        recovered.shownProperty().set(false);
    }

    private void update() {
        List<RecoveredBoard> boards = recovered.boards();
        rowsByBoard.keySet().retainAll(boards);
        recoveredRows
                .getChildren()
                .setAll(boards.stream()
                        .map(board ->
                                rowsByBoard.computeIfAbsent(board, this::row).node())
                        .toList());
    }

    private RecoveredBoardRow row(RecoveredBoard board) {
        RecoveredBoardRow row = new RecoveredBoardRow(
                board, preferences.dark(), () -> recovered.restore(board), () -> recovered.discard(List.of(board)));
        reader.execute(row::load);
        return row;
    }
}
