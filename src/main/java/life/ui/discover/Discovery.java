package life.ui.discover;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import life.core.Automaton;
import life.core.Rule;
import life.core.automaton.WolframRule;
import life.library.soup.Symmetry;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SoupSeries;
import life.store.SearchStore;
import life.store.SearchStore.RecoveredSearch;
import life.ui.discover.BackgroundSearch.SearchStatus;
import life.ui.service.ApplicationServices;
import life.ui.service.Dialogs.Answer;
import life.ui.service.Dialogs.FileType;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.RecentFiles;
import life.ui.workspace.Workspace;

/** The application's one soup search, if it has one: starting, opening, saving, recovering and ending it. */
public final class Discovery implements AutoCloseable {

    /** A search that has run for less than this since it was saved is dropped without a question. */
    private static final double SECONDS_WORTH_SAVING = 5;

    private static final List<FileType> FILE_TYPES = List.of(new FileType("Search result", "json"));
    private static final List<Answer<Boolean>> WHETHER_TO_SAVE =
            List.of(new Answer<>("Save", true), new Answer<>("Don't Save", false));

    private final Workspace workspace;
    private final ApplicationServices application;
    private final RecentFiles recentFiles;
    private final ReadOnlyObjectWrapper<BackgroundSearch> search = new ReadOnlyObjectWrapper<>();
    private final SearchStore store;
    private final SearchAutosave autosave;

    /** The latest save. It ends as cancelled if the user cancelled it, and also after a failure has been reported. */
    private CompletableFuture<Void> lastSave = CompletableFuture.completedFuture(null);

    public Discovery(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
        this.recentFiles = application.preferences().recentFiles();
        this.store = new SearchStore(application.directories());
        this.autosave = new SearchAutosave(
                store,
                () -> unsavedSearch().map(BackgroundSearch::result),
                failure -> notifications()
                        .report("This search cannot be kept for recovery, so save it yourself", failure));
        workspace.openActions().onSearchResult(this::open);
    }

    /** The two-state rule in which a board's soups are searched, if it has one. Trails make no difference. */
    static Optional<Rule> searchedRule(Automaton automaton) {
        return automaton instanceof WolframRule ? Optional.empty() : automaton.baseRule();
    }

    /** Call at launch. It brings back, paused, a search that a crash left unsaved. */
    public void recover() {
        jobs().run("Looking for an unsaved search", progress -> store.findRecovered())
                .thenAccept(found -> found.ifPresent(this::restore))
                .exceptionally(notifications().reportAs("Recovery"));
    }

    /** Runs each time a search is started or opened. */
    public void onNewSearch(Runnable listener) {
        search.subscribe((before, now) -> Optional.ofNullable(now).ifPresent(present -> listener.run()));
    }

    /** Starts a search in the board's rule, unless there is a search already or the rule cannot be searched. */
    void startUnlessPresent() {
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

    /** Ends the search without asking, and deletes what was kept of it for recovery. */
    public void end() {
        current().ifPresent(BackgroundSearch::pause);
        search.set(null);
        autosave.update();
    }

    /** A search that is still unsaved is kept for recovery. */
    @Override
    public void close() {
        current().ifPresent(BackgroundSearch::pause);
        autosave.close();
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

    void pauseOrResume() {
        current().ifPresent(present -> {
            if (present.isRunning()) {
                present.pause();
            } else {
                present.resume();
            }
        });
    }

    void save() {
        current()
                .ifPresent(
                        present -> save(present).exceptionally(notifications().reportAs("Cannot save")));
    }

    /** Ends the search, so that another can be set up. It asks first if much is unsaved. */
    void discard() {
        confirmLosingSearch().thenRun(this::end).exceptionally(notifications().reportAs("Cannot end the search"));
    }

    /** If the user has begun a search meanwhile, the recovered one waits for the next launch. */
    private void restore(RecoveredSearch recovered) {
        jobs().run(JobType.OPEN, "Restoring a search", progress -> ResultFile.read(recovered.file()))
                .thenAccept(result -> {
                    if (current().isEmpty()) {
                        replaceWith(result, Optional.empty());
                        search.get().markUnsaved(SECONDS_WORTH_SAVING);
                        autosave.takeOver(recovered);
                        notifications().showResult("Life has kept the search that you had not saved. It is paused.");
                    }
                })
                .exceptionally(notifications()
                        .reportAs(
                                "An unsaved search cannot be restored",
                                new Choice(
                                        "Discard It",
                                        () -> application.saveThread().execute(recovered::delete))));
    }

    private CompletableFuture<Void> open(Path file) {
        return jobs().run(JobType.OPEN, "Opening " + file.getFileName(), progress -> ResultFile.read(file))
                .thenCompose(result -> confirmLosingSearch().thenRun(() -> replaceWith(result, Optional.of(file))));
    }

    private void replaceWith(SearchResult start, Optional<Path> file) {
        end();
        search.set(new BackgroundSearch(
                start,
                file,
                application.jobThreads(),
                failure -> notifications().report("The search has stopped", failure)));
    }

    private CompletableFuture<Void> askToSave(BackgroundSearch unsaved) {
        String detail = "It has run " + SearchWording.soups(unsaved.result().soups())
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
        return jobs().run(JobType.SAVE, "Saving " + file.getFileName(), progress -> {
                    ResultFile.write(result, file);
                    return file;
                })
                .thenRun(() -> {
                    saved.markSaved(file, seconds);
                    autosave.update();
                    recentFiles.add(file);
                    notifications().showInfo("Saved " + file.getFileName() + ".");
                })
                .exceptionally(failure -> {
                    notifications().report(file.getFileName() + " was not saved", failure);
                    throw new CancellationException();
                });
    }

    private Optional<BackgroundSearch> current() {
        return Optional.ofNullable(search.get());
    }

    private Optional<BackgroundSearch> unsavedSearch() {
        return current().filter(present -> present.unsavedSeconds() >= SECONDS_WORTH_SAVING);
    }

    private Jobs jobs() {
        return workspace.activeDocument().jobs();
    }

    private Notifications notifications() {
        return workspace.activeDocument().notifications();
    }
}
