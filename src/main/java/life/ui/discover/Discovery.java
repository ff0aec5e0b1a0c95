package life.ui.discover;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.core.rule.WolframRule;
import life.library.soup.Symmetry;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SoupSeries;
import life.store.ClosedWindow;
import life.text.Counts;
import life.ui.common.ApplicationServices;
import life.ui.common.Dialogs.FileType;
import life.ui.common.Job.JobType;
import life.ui.common.Notification.Choice;
import life.ui.common.Option;
import life.ui.common.RecentFiles;
import life.ui.discover.BackgroundSearch.SearchStatus;
import life.ui.find.DiscoverJob;
import life.ui.workspace.Workspace;

/** The application's one soup search, if it has one: starting, opening, saving, recovering and ending it. */
public final class Discovery implements AutoCloseable {

    /** A search that has run for less than this since it was saved is dropped without a question. */
    private static final double SECONDS_WORTH_SAVING = 5;

    private static final List<FileType> FILE_TYPES = List.of(new FileType("Search result", "json"));
    private static final List<Option<Boolean>> WHETHER_TO_SAVE =
            List.of(new Option<>("Save", true), new Option<>("Don't Save", false));

    private final Workspace workspace;
    private final ApplicationServices application;
    private final RecentFiles recentFiles;
    private final ReadOnlyObjectWrapper<BackgroundSearch> search = new ReadOnlyObjectWrapper<>();

    private final ObjectProperty<DiscoverJob> job = new SimpleObjectProperty<>(DiscoverJob.SOUPS);

    /** The latest save. It ends as cancelled if the user cancelled it, and also after a failure has been reported. */
    private CompletableFuture<Void> lastSave = CompletableFuture.completedFuture(null);

    public Discovery(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
        this.recentFiles = application.preferences().recentFiles();
        workspace.patternOpener().onSearchResult(this::open);
    }

    /** The two-state rule in which a board's soups are searched, if it has one. Trails make no difference. */
    static Optional<Rule> searchedRule(Automaton automaton) {
        return automaton instanceof WolframRule ? Optional.empty() : automaton.baseRule();
    }

    /** Call at launch. It brings back, paused, the newest search that a crash left unsaved. */
    public void recover(List<ClosedWindow> windows) {
        windows.stream().filter(ClosedWindow::hasSearch).findFirst().ifPresent(this::restore);
    }

    /** The result so far, if there is enough unsaved searching to be worth keeping. */
    public Optional<SearchResult> unsavedResult() {
        return unsavedSearch().map(BackgroundSearch::result);
    }

    /** What the Discover tab shows. A soup search goes on while it shows another job. */
    public ObjectProperty<DiscoverJob> jobProperty() {
        return job;
    }

    /** Runs each time a search is started or opened. */
    public void onNewSearch(Runnable listener) {
        search.subscribe((before, now) -> Optional.ofNullable(now).ifPresent(present -> listener.run()));
    }

    /** Starts a search in the board's rule, unless there is a search already or the rule cannot be searched. */
    public void startUnlessPresent() {
        if (current().isEmpty()) {
            start(Symmetry.C1, "");
        }
    }

    /** Asks about a long unsaved search. The future is cancelled if the user cancels or the save fails. */
    public CompletableFuture<Void> confirmLosingSearch() {
        return (lastSave.isDone() ? CompletableFuture.completedFuture(null) : lastSave)
                .thenCompose(
                        saved -> unsavedSearch().map(this::askToSave).orElse(CompletableFuture.completedFuture(null)));
    }

    private void end() {
        current().ifPresent(BackgroundSearch::pause);
        search.set(null);
    }

    @Override
    public void close() {
        current().ifPresent(BackgroundSearch::pause);
    }

    /** Whether the search is running or paused. Its value is null while there is no search. */
    public ObservableValue<Boolean> isRunningProperty() {
        return statusProperty().map(SearchStatus::running);
    }

    /** Its value is null while there is no search. */
    ObservableValue<SearchStatus> statusProperty() {
        return search.flatMap(BackgroundSearch::statusProperty);
    }

    /** Starts a search if the board's rule can be searched. A blank seed stands for a new random one. */
    void start(Symmetry symmetry, String seed) {
        searchedRule(workspace.activeDocument().playback().board().automaton()).ifPresent(rule -> {
            String chosen = seed.isBlank() ? SoupSeries.randomSeed(new SplittableRandom()) : seed.strip();
            replaceWith(SearchResult.empty(new SoupSeries(rule, symmetry, chosen)), Optional.empty());
            search.get().resume();
        });
    }

    public void pauseOrResume() {
        current().ifPresent(present -> {
            if (present.isRunning()) {
                present.pause();
            } else {
                present.resume();
            }
        });
    }

    public void save() {
        current()
                .ifPresent(present ->
                        save(present).exceptionally(workspace.notifications().reportAs("Cannot save")));
    }

    /** Ends the search, so that another can be set up. It asks first if much is unsaved. */
    public void discard() {
        confirmLosingSearch()
                .thenRun(this::end)
                .exceptionally(workspace.notifications().reportAs("Cannot end the search"));
    }

    /** If the user has begun a search meanwhile, the recovered one waits for the next launch. */
    private void restore(ClosedWindow window) {
        workspace
                .jobs()
                .start(JobType.OPEN, "Restoring a search", progress -> window.readSearch())
                .thenAccept(result -> {
                    if (current().isEmpty()) {
                        replaceWith(result, Optional.empty());
                        search.get().markUnsaved(SECONDS_WORTH_SAVING);
                        application.autosave().afterNextWrite(window::removeSearch);
                        if (workspace.notifications().shownProperty().get().isEmpty()) {
                            workspace
                                    .notifications()
                                    .showResult("Life has kept the search that you had not saved. It is paused.");
                        }
                    }
                })
                .exceptionally(workspace
                        .notifications()
                        .reportAs(
                                "An unsaved search cannot be restored",
                                new Choice(
                                        "Discard It",
                                        () -> application.saveThread().execute(window::removeSearch))));
    }

    private CompletableFuture<Void> open(Path file) {
        return workspace
                .jobs()
                .start(JobType.OPEN, "Opening " + file.getFileName(), progress -> ResultFile.read(file))
                .thenCompose(result -> confirmLosingSearch().thenRun(() -> replaceWith(result, Optional.of(file))));
    }

    private void replaceWith(SearchResult start, Optional<Path> file) {
        end();
        search.set(new BackgroundSearch(
                start,
                file,
                application,
                failure -> workspace.notifications().report("The search has stopped", failure)));
    }

    private CompletableFuture<Void> askToSave(BackgroundSearch unsaved) {
        String detail = "It has run " + Counts.of(unsaved.result().soups(), "soup")
                + (unsaved.file().isPresent() ? ", more than its file holds." : ", and has never been saved.")
                + " A saved search can be opened and resumed.";
        if (!application
                .dialogs()
                .ask("Save the search?", detail, WHETHER_TO_SAVE)
                .orElseThrow(CancellationException::new)) {
            return CompletableFuture.completedFuture(null);
        }
        unsaved.pause();
        return save(unsaved);
    }

    /** Always asks for the name, because the command line may have added to the file since it was opened. */
    private CompletableFuture<Void> save(BackgroundSearch saved) {
        Path suggestion = saved.file().orElse(recentFiles.folder().resolve("search.json"));
        lastSave = application
                .dialogs()
                .chooseFileToSave("Save the search", suggestion, FILE_TYPES)
                .thenCompose(file ->
                        saved.resultToSave().thenCompose(result -> write(saved, result, file.toAbsolutePath())));
        return lastSave;
    }

    private CompletableFuture<Void> write(BackgroundSearch saved, SearchResult result, Path file) {
        double seconds = saved.unsavedSeconds();
        return workspace
                .jobs()
                .start(JobType.SAVE, "Saving " + file.getFileName(), progress -> {
                    ResultFile.write(result, file);
                    return file;
                })
                .thenRun(() -> {
                    saved.markSaved(file, seconds);
                    recentFiles.add(file);
                    workspace.notifications().showInfo("Saved " + file.getFileName() + ".");
                })
                .exceptionally(failure -> {
                    workspace.notifications().report(file.getFileName() + " was not saved", failure);
                    throw new CancellationException();
                });
    }

    private Optional<BackgroundSearch> current() {
        return Optional.ofNullable(search.get());
    }

    private Optional<BackgroundSearch> unsavedSearch() {
        return current().filter(present -> present.unsavedSeconds() >= SECONDS_WORTH_SAVING);
    }
}
