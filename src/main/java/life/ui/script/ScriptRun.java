package life.ui.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.Clipboard;
import life.concurrent.Abandonable;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Point;
import life.core.error.RefusalException;
import life.script.FrontEnd;
import life.script.Layers;
import life.script.Script;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.ApplicationServices;
import life.ui.common.Dialogs;
import life.ui.common.SystemClipboard;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** One run of a script in the window. The script's thread calls the methods of {@link FrontEnd}. */
final class ScriptRun implements FrontEnd {

    /**
     * What the script is waiting for the user to answer.
     *
     * @param initial present if the answer is typed, and not one of the choices
     */
    record Question(String text, Optional<String> initial, List<String> choices, CompletableFuture<String> answer) {}

    final Path file;
    final ScriptConsole console = new ScriptConsole();
    final ScriptEvents events;
    final ObjectProperty<@Nullable Question> question = new SimpleObjectProperty<>();
    final BooleanProperty running = new SimpleBooleanProperty(true);

    private final ApplicationServices application;
    private final ScriptTabs tabs;
    private final Script script;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    ScriptRun(Path file, Workspace workspace, ApplicationServices application) {
        this.file = file;
        this.application = application;
        this.events = new ScriptEvents(workspace.active().map(Document::view));
        this.tabs = new ScriptTabs(workspace);
        this.script = new Script(file, application.directories(), this);
    }

    /** Completes once the tabs show all that the script did, however it ended. */
    CompletableFuture<Boolean> start() {
        return tabs.toLayers()
                .thenCompose(layers -> CompletableFuture.supplyAsync(() -> runOn(layers), application.jobThreads())
                        .thenComposeAsync(result -> tabs.follow(layers).thenApply(shown -> result), Platform::runLater))
                .exceptionally(failure -> Optional.of(messageFor(failure)))
                .thenApply(this::finish);
    }

    /** Completes when the script has ended. */
    CompletableFuture<Boolean> stop() {
        script.stop();
        return ended;
    }

    void kill() {
        script.kill();
    }

    @Override
    public void print(String text) {
        console.print(text);
    }

    @Override
    public void printError(String text) {
        console.print(text);
    }

    @Override
    public void show(String message, boolean isError) {
        console.show(new ScriptConsole.Message(message.strip(), isError));
    }

    /** This waits even if the script is being stopped, because the window reads the layers meanwhile. */
    @Override
    public void update(Layers layers) {
        onWindowThread(() -> tabs.follow(layers)).join();
    }

    @Override
    public Optional<String> askText(String prompt, String initial) {
        return Optional.of(ask(prompt, Optional.of(initial), List.of("OK")));
    }

    @Override
    public String askChoice(String text, List<String> answers) {
        return ask(text, Optional.empty(), answers);
    }

    @Override
    public Optional<Path> askFile(FileKind kind, String title, Path folder, String name) {
        Dialogs dialogs = application.dialogs();
        return await(() -> (switch (kind) {
                    case OPEN -> dialogs.chooseFileToOpen(title, folder, List.of());
                    case SAVE ->
                        dialogs.chooseFileToSave(title, folder.resolve(name.isEmpty() ? "untitled" : name), List.of());
                    case FOLDER -> dialogs.chooseFolder(title);
                })
                .handle((chosen, cancelled) -> Optional.ofNullable(chosen)));
    }

    @Override
    public String clipboard() {
        return await(() -> CompletableFuture.completedFuture(
                Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "")));
    }

    @Override
    public void setClipboard(String text) {
        boolean isSet = await(() -> CompletableFuture.completedFuture(SystemClipboard.set(text)));
        RefusalException.require(isSet, "another program is using the clipboard");
    }

    @Override
    public Optional<String> nextEvent(boolean wanted) {
        return events.next(wanted);
    }

    @Override
    public Optional<Point> pointer() {
        return events.pointer();
    }

    /** Returns any message that takes the place of the script's own last one. */
    private Optional<ScriptConsole.Message> runOn(Layers layers) {
        try {
            boolean stopped = script.run(layers, MemoryBudget.ofHeap().engineBytes()) == Script.Result.STOPPED;
            return stopped ? Optional.of(new ScriptConsole.Message("Stopped.", false)) : Optional.empty();
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            return Optional.of(messageFor(failure));
        }
    }

    private boolean finish(Optional<ScriptConsole.Message> message) {
        message.ifPresent(console::show);
        console.refresh();
        question.set(null);
        running.set(false);
        return ended.complete(true);
    }

    private String ask(String text, Optional<String> initial, List<String> choices) {
        try {
            return await(() -> {
                Question asked = new Question(text, initial, choices, new CompletableFuture<>());
                console.refresh();
                question.set(asked);
                return asked.answer();
            });
        } finally {
            Platform.runLater(() -> question.set(null));
        }
    }

    /** Waits for something that the window does, unless the script is stopped. */
    private static <T> T await(Supplier<CompletableFuture<T>> action) {
        return Abandonable.compute(onWindowThread(action)::get, CancellationToken.never());
    }

    private static <T> CompletableFuture<T> onWindowThread(Supplier<CompletableFuture<T>> action) {
        return CompletableFuture.completedFuture(action).thenComposeAsync(Supplier::get, Platform::runLater);
    }

    private static ScriptConsole.Message messageFor(Throwable failure) {
        return new ScriptConsole.Message(Sentences.of(Failures.describe(failure)), true);
    }
}
