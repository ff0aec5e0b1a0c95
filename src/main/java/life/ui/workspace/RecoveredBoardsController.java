package life.ui.workspace;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.math.BigInteger;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import life.concurrent.DaemonExecutors;
import life.core.Board;
import life.render.Raster;
import life.store.ClosedWindow;
import life.store.TabState;
import life.text.Counts;
import life.text.Failures;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.ApplicationServices;
import life.ui.common.BackgroundTask;
import life.ui.common.Controls;
import life.ui.common.Job.JobType;
import life.ui.common.PictureRow;
import org.kordamp.ikonli.feather.Feather;

/**
 * The list of cleared drawings and of the boards that closed windows left unsaved, newest first. It floats over a
 * corner of the board, and blocks nothing.
 */
public final class RecoveredBoardsController {

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.UK);

    private final Workspace workspace;
    private final ApplicationServices application;
    private final CommandHandlers commands;

    /** It is empty while the list is not shown. */
    private final ObservableList<TabToReopen> boards = FXCollections.observableArrayList();

    /** One thread, so that only one board at a time is being read for its picture. */
    private final Executor reader = DaemonExecutors.singleThread("recovered");

    @FXML
    private Node recoveredBoards;

    @FXML
    private ListView<TabToReopen> recoveredList;

    public RecoveredBoardsController(Workspace workspace, ApplicationServices application, CommandHandlers commands) {
        this.workspace = workspace;
        this.application = application;
        this.commands = commands;
    }

    @FXML
    void initialize() {
        recoveredList.setItems(boards);
        recoveredList.setCellFactory(list -> new RecoveredRow());
        Controls.onRowKey(recoveredList, "Enter", board -> restore());
        boards.subscribe(() -> {
            recoveredBoards.setVisible(!boards.isEmpty());
            Platform.runLater(recoveredList.getSelectionModel()::selectFirst);
            recoveredList.requestFocus();
        });
        commands.of(Command.RECOVERED_BOARDS).does(this::showList);
        commands.of(Command.CANCEL).precededBy(this::hide);
    }

    @FXML
    void restore() {
        TabToReopen chosen = recoveredList.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            hide();
            workspace.lastTabs().reopen(List.of(chosen));
        }
    }

    @FXML
    void discard() {
        discard(recoveredList.getSelectionModel().getSelectedItems());
    }

    @FXML
    void discardAll() {
        discard(boards);
    }

    @FXML
    void hide() {
        boards.clear();
    }

    /** Shows the list, or says that it is empty. A drawing that has just been cleared is written first. */
    private void showList() {
        Set<String> openIds =
                workspace.tabStates(false).values().stream().map(TabState::id).collect(toSet());
        workspace
                .jobs()
                .run(
                        "Looking for boards",
                        progress -> {
                            application.autosave().writeClearedDrawings(openIds).join();
                            return Stream.concat(
                                            ClosedWindow.findAll(application.directories()).stream(),
                                            ClosedWindow.findCleared(application.directories()).stream())
                                    .sorted(comparing(ClosedWindow::savedAt).reversed())
                                    .toList();
                        },
                        windows -> {
                            boards.setAll(workspace.lastTabs().notReopened(windows).stream()
                                    .filter(tab -> tab.stored().unsaved()
                                            && !openIds.contains(tab.stored().id()))
                                    .toList());
                            if (boards.isEmpty()) {
                                workspace.notifications().showInfo("There are no cleared or unsaved boards.");
                            }
                        });
    }

    /** Asks first, because the boards exist nowhere else. */
    private void discard(List<TabToReopen> unwanted) {
        List<TabToReopen> all = List.copyOf(unwanted);
        boolean one = all.size() == 1;
        if (!all.isEmpty()
                && application
                        .dialogs()
                        .confirm(
                                one ? "Discard this board?" : "Discard all " + all.size() + " boards?",
                                "What was not saved will be lost. This cannot be undone.",
                                one ? "Discard" : "Discard All")) {
            workspace
                    .jobs()
                    .run(
                            JobType.SAVE,
                            "Discarding",
                            progress -> {
                                all.forEach(TabToReopen::delete);
                                return all;
                            },
                            boards::removeAll);
        }
    }

    private final class RecoveredRow extends PictureRow<TabToReopen> {

        private record BoardSummary(Optional<Raster> picture, BigInteger population) {}

        private final BackgroundTask reading = new BackgroundTask(reader);

        RecoveredRow() {
            super(48, application.preferences());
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
