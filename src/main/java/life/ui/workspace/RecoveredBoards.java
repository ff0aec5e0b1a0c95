package life.ui.workspace;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import life.store.ClosedWindow;
import life.store.TabState;
import life.ui.common.ApplicationServices;
import life.ui.common.Job.JobType;

/** The list of cleared drawings and of the boards that closed windows left unsaved, with its commands. */
public final class RecoveredBoards {

    private final Workspace workspace;
    private final ApplicationServices application;
    private final ObservableList<TabToReopen> boards = FXCollections.observableArrayList();

    RecoveredBoards(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
    }

    /** Newest first. It is empty while the list is not shown. */
    public ObservableList<TabToReopen> boards() {
        return boards;
    }

    /** Shows the list, or says that it is empty. A drawing that has just been cleared is written first. */
    public void show() {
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

    public void hide() {
        boards.clear();
    }

    public void restore(TabToReopen board) {
        hide();
        workspace.lastTabs().reopen(List.of(board));
    }

    /** Asks first, because the boards exist nowhere else. */
    public void discard(List<TabToReopen> unwanted) {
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
}
