package life.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import life.format.Pattern;
import life.format.PatternException;
import life.format.Reading;
import life.game.ChangeKind;
import life.game.SavedFile;
import life.library.PatternSource;
import life.library.files.PatternFiles;
import life.library.files.SeveralPatternsException;
import life.search.ResultDetector;
import life.ui.service.Dialogs;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.RecentFiles;

/**
 * Opens patterns. Each gets a new tab, unless the active tab holds nothing of the user's, or its file is already open.
 * If a pattern cannot be read, no tab changes.
 */
public final class OpenActions {

    /**
     * One thing to open.
     *
     * @param name what messages call it
     * @param file finds its file, if it has one
     * @param otherwise reads it if it has none
     */
    private record OpenRequest(String name, Jobs.Work<Optional<Path>> file, Jobs.Work<TabContent> otherwise) {}

    private final Workspace workspace;
    private final RecentFiles recentFiles;
    private final Dialogs dialogs;
    private Consumer<Path> archiveBrowser = archive -> {};
    private Function<Path, CompletableFuture<Void>> searchOpener = file -> CompletableFuture.completedFuture(null);

    OpenActions(Workspace workspace, RecentFiles recentFiles, Dialogs dialogs) {
        this.workspace = workspace;
        this.recentFiles = recentFiles;
        this.dialogs = dialogs;
    }

    /** Sets what shows an archive that holds several patterns. */
    public void onArchive(Consumer<Path> browser) {
        archiveBrowser = browser;
    }

    /** Sets what opens the result of a soup search, which gets no tab. */
    public void onSearchResult(Function<Path, CompletableFuture<Void>> opener) {
        searchOpener = opener;
    }

    public void chooseAndOpen() {
        dialogs.chooseFilesToOpen(recentFiles.folder())
                .thenAccept(this::open)
                .exceptionally(notifications().reportAs("Cannot open"));
    }

    public void open(Path file) {
        open(List.of(file));
    }

    /** Opens the files in order, and shows the first. */
    public void open(List<Path> files) {
        openAll(files.stream().map(this::requestFor).toList());
    }

    /** Opens a file without adding it to the recent files, whose folder is where a save starts. */
    public void openUnlisted(Path file) {
        openAll(List.of(requestFor(file)), opened -> {});
    }

    public void open(Pattern pattern) {
        open(pattern, List.of());
    }

    /** Shows the notices in the tab that the pattern goes to. */
    public void open(Pattern pattern, List<String> notices) {
        new TabOpener(workspace)
                .open(new TabContent(ChangeKind.OPEN, pattern, Optional.empty(), notices))
                .exceptionally(notifications().reportAs("Cannot open"));
    }

    /** Opens a pattern that has no file of its own. Messages call its source by this name. */
    public void open(String name, Jobs.Work<Reading> work) {
        openWithoutFile(name, ChangeKind.OPEN, work);
    }

    /** Like {@link #open(Pattern)}, but returns the tab, and leaves a failure to the caller. */
    public CompletableFuture<Document> openInTab(Pattern pattern) {
        return new TabOpener(workspace).open(TabContent.of(pattern));
    }

    /** Shows a pattern in a new tab, paused and fitted to the view. */
    public CompletableFuture<Document> openInNewTab(Pattern pattern) {
        return new TabOpener(workspace).openInNewTab(TabContent.of(pattern));
    }

    /** Opens what the command line names: files, standard input, library patterns or apgcodes. */
    public void openArguments(List<String> arguments) {
        openAll(arguments.stream().map(this::requestFor).toList());
    }

    /** Opens text that was pasted or dropped. It counts as unsaved work, because it may exist nowhere else. */
    void openText(String name, Jobs.Work<Reading> work) {
        openWithoutFile(name, ChangeKind.PASTE, work);
    }

    private void openWithoutFile(String name, ChangeKind kind, Jobs.Work<Reading> work) {
        openAll(List.of(new OpenRequest(
                name,
                progress -> Optional.empty(),
                progress -> TabContent.of(kind, work.run(progress), Optional.empty()))));
    }

    private OpenRequest requestFor(Path file) {
        return new OpenRequest(
                String.valueOf(file.getFileName()),
                progress -> Optional.of(file),
                progress -> TabContent.read(file, workspace.reader(progress)));
    }

    private OpenRequest requestFor(String argument) {
        return new OpenRequest(
                argument,
                progress -> PatternSource.fileOf(argument).filter(PatternFiles::isFileOrEntry),
                progress -> TabContent.of(
                        ChangeKind.OPEN, PatternSource.read(argument, workspace.reader(progress)), Optional.empty()));
    }

    private void openAll(List<OpenRequest> requests) {
        openAll(requests, recentFiles::add);
    }

    /** A failure does not stop the rest, but Esc does. */
    private void openAll(List<OpenRequest> requests, Consumer<Path> onOpened) {
        TabOpener opener = new TabOpener(workspace);
        CompletableFuture<?> done = CompletableFuture.completedFuture(null);
        for (OpenRequest request : requests) {
            done = done.thenCompose(earlier -> inBackground(request, request.file))
                    .thenCompose(file -> openOne(request, file.map(Path::toAbsolutePath), opener, onOpened));
        }
        done.whenComplete((opened, cancelled) -> opener.reportFailures())
                .exceptionally(notifications().reportAs("Cannot open"));
    }

    private CompletableFuture<Void> openOne(
            OpenRequest request, Optional<Path> file, TabOpener opener, Consumer<Path> onOpened) {
        CompletableFuture<?> opened = file.isPresent()
                ? openFile(request, file.get(), opener)
                : inBackground(request, request.otherwise).thenCompose(opener::open);
        return opened.thenRun(() -> file.ifPresent(onOpened))
                .exceptionallyCompose(opener.reportLater(failure -> report(request.name, file, failure)));
    }

    /** Installs a rule file, shows a search result, or else opens a pattern. */
    private CompletableFuture<Void> openFile(OpenRequest request, Path file, TabOpener opener) {
        if (workspace.ruleActions().installAmong(List.of(file)).isEmpty()) {
            return CompletableFuture.completedFuture(null);
        }
        return inBackground(request, progress -> ResultDetector.isResult(file))
                .thenCompose(isResult -> isResult
                        ? searchOpener.apply(file)
                        : CompletableFuture.allOf(openPatternFile(request, file, opener)));
    }

    private CompletableFuture<Document> openPatternFile(OpenRequest request, Path file, TabOpener opener) {
        return opener.tabOf(file)
                .thenCompose(open -> open.map(tab -> CompletableFuture.completedFuture(opener.show(tab)))
                        .orElseGet(() -> inBackground(
                                        request, progress -> TabContent.read(file, workspace.reader(progress)))
                                .thenCompose(opener::open)));
    }

    private <T> CompletableFuture<T> inBackground(OpenRequest request, Jobs.Work<T> work) {
        return workspace.activeDocument().jobs().run(JobType.OPEN, "Opening " + request.name, work);
    }

    private void report(String name, Optional<Path> file, Throwable failure) {
        if (failure.getCause() instanceof SeveralPatternsException && file.isPresent()) {
            archiveBrowser.accept(file.get());
        } else if (failure.getCause() instanceof PatternException tooLarge
                && tooLarge.enlarged().isPresent()) {
            TabContent enlarged = TabContent.of(
                    ChangeKind.OPEN, tooLarge.enlarged().get(), file.map(path -> new SavedFile(path, false)));
            Runnable open = () -> new TabOpener(workspace)
                    .open(enlarged)
                    .exceptionally(notifications().reportAs(name));
            notifications().report(name, tooLarge, new Choice("Enlarge the board", open));
        } else {
            notifications().report(name, failure);
        }
    }

    private Notifications notifications() {
        return workspace.activeDocument().notifications();
    }
}
