package life.ui.script;

import static life.ui.command.MenuItems.grouped;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import life.script.ScriptFolders;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import life.ui.common.ApplicationServices;
import life.ui.common.Dialogs;
import life.ui.common.RecentFiles;
import life.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Runs the scripts that the user chooses, one at a time. While one runs, the user can only look, answer and stop it. */
public final class Scripts implements AutoCloseable {

    private static final String CHOOSER_TITLE = "Run a script: it can do anything that you can do on this computer";
    private static final Set<Command> ALLOWED_WHILE_RUNNING = EnumSet.of(
            Command.ZOOM_IN,
            Command.ZOOM_OUT,
            Command.FIT,
            Command.FOLLOW,
            Command.FULL_SCREEN,
            Command.DARK,
            Command.QUIT);

    private final Workspace workspace;
    private final ApplicationServices application;
    private final Path ownFolder;
    private final RecentFiles recent;
    private final ObjectProperty<@Nullable ScriptRun> shown = new SimpleObjectProperty<>();
    private final ObservableValue<Boolean> running =
            shown.flatMap(run -> run.running).orElse(false);

    public Scripts(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
        this.ownFolder = application.directories().scripts();
        this.recent = application.preferences().recentScripts();
    }

    public void defineCommands(CommandHandlers commands) {
        commands.of(Command.RUN_SCRIPT).does(this::chooseAndRun);
        commands.of(Command.RUN_SCRIPT_AGAIN)
                .does(() -> run(recent.files().get(0)))
                .when(Bindings.isNotEmpty(recent.files()));
    }

    /**
     * The commands, the recent scripts, and those in the user's folder. That is read whenever the menu above this one
     * opens, so that the list is usually ready in time.
     */
    public Menu menu(CommandHandlers commands) {
        List<MenuItem> first = commands.menuItems(Command.RUN_SCRIPT, Command.RUN_SCRIPT_AGAIN);
        Menu menu = MenuItems.menu("Scripts", first);
        menu.parentMenuProperty().flatMap(Menu::showingProperty).orElse(false).subscribe(showing -> {
            if (showing) {
                listOwnScripts()
                        .thenAccept(own -> refill(menu, grouped(first, itemsFor(recentBesides(own)), itemsFor(own))))
                        .exceptionally(workspace.notifications().reportAs("Cannot list the scripts"));
            }
        });
        return menu;
    }

    public ObservableValue<Boolean> runningProperty() {
        return running;
    }

    /** Whether a command may be used now. */
    public boolean allows(Command command) {
        return !running.getValue() || ALLOWED_WHILE_RUNNING.contains(command);
    }

    /** Stops any running script, and completes when the tabs show what it did. */
    public CompletableFuture<Boolean> stop() {
        return latest().map(ScriptRun::stop).orElseGet(() -> CompletableFuture.completedFuture(true));
    }

    /** What Esc does: it stops a running script, or hides the bar of one that has ended. Returns false if there is neither. */
    @SuppressWarnings("FutureReturnValueIgnored") // The bar shows how the script ended.
    public boolean cancel() {
        boolean hasScript = latest().isPresent();
        if (running.getValue()) {
            stop();
        } else {
            shown.set(null);
        }
        return hasScript;
    }

    @Override
    public void close() {
        latest().ifPresent(ScriptRun::kill);
    }

    /** The script that is running or that ran last, until its bar is hidden. */
    ObservableValue<@Nullable ScriptRun> shownProperty() {
        return shown;
    }

    private Optional<ScriptRun> latest() {
        return Optional.ofNullable(shown.get());
    }

    private void chooseAndRun() {
        listOwnScripts()
                .thenApply(listed -> recent.files().isEmpty() ? ownFolder : recent.folder())
                .thenCompose(folder -> application
                        .dialogs()
                        .chooseFileToOpen(CHOOSER_TITLE, folder, List.of(new Dialogs.FileType("Python scripts", "py"))))
                .thenAccept(this::run)
                .exceptionally(workspace.notifications().reportAs("Cannot run the script"));
    }

    private void run(Path file) {
        if (!running.getValue()) {
            recent.add(file);
            ScriptRun run = new ScriptRun(file, workspace, application);
            shown.set(run);
            run.start().exceptionally(workspace.notifications().reportAs("Cannot run the script"));
        }
    }

    /** There are none if their folder cannot be made. */
    private CompletableFuture<List<Path>> listOwnScripts() {
        return workspace
                .jobs()
                .start("Listing the scripts", progress -> ScriptFolders.listScripts(ownFolder))
                .exceptionally(unwritable -> List.of());
    }

    /** A menu that is open shows new items only once it has been opened again. */
    private static void refill(Menu menu, List<MenuItem> items) {
        menu.getItems().setAll(items);
        if (menu.isShowing()) {
            menu.hide();
            menu.show();
        }
    }

    private List<Path> recentBesides(List<Path> own) {
        return recent.files().stream().filter(file -> !own.contains(file)).toList();
    }

    private List<MenuItem> itemsFor(List<Path> files) {
        return files.stream()
                .map(file -> MenuItems.item(String.valueOf(file.getFileName()), () -> run(file)))
                .toList();
    }
}
