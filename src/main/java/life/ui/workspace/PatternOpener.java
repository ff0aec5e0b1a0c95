package life.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import life.core.Board;
import life.format.Pattern;
import life.format.PatternException;
import life.format.Reading;
import life.format.rule.RuleFiles;
import life.game.ChangeKind;
import life.game.SavedFile;
import life.io.FileVersion;
import life.library.PatternSource;
import life.library.files.PatternFiles;
import life.library.files.SeveralPatternsException;
import life.search.ResultFile;
import life.ui.common.BackgroundTask.Work;
import life.ui.common.Dialogs;
import life.ui.common.Job.JobType;
import life.ui.common.Notification.Choice;
import life.ui.common.RecentFiles;

/**
 * Opens patterns. Each gets a new tab, unless the active tab holds nothing of the user's, or its file is already open.
 * If a pattern cannot be read, no tab changes.
 */
public final class PatternOpener {

    /**
     * One thing to open.
     *
     * @param name what messages call it
     * @param file finds its file, if it has one
     * @param otherwise reads it if it has none
     */
    private record OpenRequest(String name, Work<Optional<Path>> file, Work<TabContent> otherwise) {}

    private final Workspace workspace;
    private final RecentFiles recentFiles;
    private final Dialogs dialogs;
    private Consumer<Path> ruleInstaller = file -> {};
    private Consumer<Path> archiveBrowser = archive -> {};
    private Function<Path, CompletableFuture<Void>> searchOpener = file -> CompletableFuture.completedFuture(null);

    PatternOpener(Workspace workspace, RecentFiles recentFiles, Dialogs dialogs) {
        this.workspace = workspace;
        this.recentFiles = recentFiles;
        this.dialogs = dialogs;
    }

    /** Sets what installs a rule file, which gets no tab. */
    public void onRuleFile(Consumer<Path> installer) {
        ruleInstaller = installer;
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
                .exceptionally(workspace.notifications().reportAs("Cannot open"));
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
        openAll(List.of(requestFor(file)), opened -> {}, () -> {});
    }

    /** Shows the notices in the tab that the pattern goes to. */
    public void open(Pattern pattern, List<String> notices) {
        new TabOpener(workspace)
                .open(new TabContent(ChangeKind.OPEN, pattern, Optional.empty(), notices))
                .exceptionally(workspace.notifications().reportAs("Cannot open"));
    }

    /** Opens a pattern, returns its tab, and leaves a failure to the caller. */
    public CompletableFuture<Document> openInTab(Pattern pattern) {
        return openInTab(TabContent.of(pattern));
    }

    CompletableFuture<Document> openInTab(TabContent content) {
        return new TabOpener(workspace).open(content);
    }

    /** Opens the several patterns of a text, from an index on. */
    void openSeveral(ChangeKind kind, List<Reading.UnreadPattern> patterns, int first) {
        openAll(IntStream.range(first, patterns.size())
                .mapToObj(index -> new OpenRequest(
                        "Pattern " + (index + 1),
                        progress -> Optional.empty(),
                        progress -> TabContent.of(kind, patterns.get(index).read(), Optional.empty())))
                .toList());
    }

    /** Shows a pattern in a new tab, paused and fitted to the view. */
    public void openInNewTab(Pattern pattern) {
        new TabOpener(workspace)
                .openInNewTab(TabContent.of(pattern))
                .exceptionally(workspace.notifications().reportAs("Cannot open"));
    }

    /** Opens what the command line names: files, standard input, library patterns or apgcodes. Then runs a task. */
    public void openArguments(List<String> arguments, Runnable afterwards) {
        openAll(arguments.stream().map(this::requestFor).toList(), recentFiles::add, afterwards);
    }

    /** Opens text that was pasted or dropped. It counts as unsaved work, because it may exist nowhere else. */
    void openText(String name, String text, Work<Reading> work) {
        openAll(List.of(new OpenRequest(
                name,
                progress -> Optional.empty(),
                progress -> TabContent.ofText(ChangeKind.PASTE, text, work.run(progress)))));
    }

    /** Opens cells that came from a pasted or dropped picture. They too count as unsaved work. */
    void openCells(String name, Work<Board> work) {
        openAll(List.of(new OpenRequest(
                name,
                progress -> Optional.empty(),
                progress -> new TabContent(
                        ChangeKind.PASTE, Pattern.of(work.run(progress)), Optional.empty(), List.of()))));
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
                progress -> TabContent.ofText(
                        ChangeKind.OPEN,
                        argument,
                        PatternSource.read(argument, workspace.reader(progress), System.in)));
    }

    private void openAll(List<OpenRequest> requests) {
        openAll(requests, recentFiles::add, () -> {});
    }

    /** A failure does not stop the rest, but Esc does. */
    private void openAll(List<OpenRequest> requests, Consumer<Path> onOpened, Runnable afterwards) {
        TabOpener opener = new TabOpener(workspace);
        CompletableFuture<?> done = CompletableFuture.completedFuture(null);
        for (OpenRequest request : requests) {
            done = done.thenCompose(earlier -> inBackground(request, request.file))
                    .thenCompose(file -> openOne(request, file.map(Path::toAbsolutePath), opener, onOpened));
        }
        done.whenComplete((opened, cancelled) -> opener.reportFailures())
                .whenComplete((opened, cancelled) -> afterwards.run())
                .exceptionally(workspace.notifications().reportAs("Cannot open"));
    }

    private CompletableFuture<Void> openOne(
            OpenRequest request, Optional<Path> file, TabOpener opener, Consumer<Path> onOpened) {
        CompletableFuture<?> opened = file.isPresent()
                ? openFile(request, file.get(), opener)
                : inBackground(request, request.otherwise).thenCompose(content -> openAndOffer(content, opener));
        return opened.thenRun(() -> file.ifPresent(onOpened))
                .exceptionallyCompose(opener.reportLater(failure -> report(request.name, file, failure)));
    }

    /** Installs a rule file, shows a search result, or else opens a pattern. */
    private CompletableFuture<Void> openFile(OpenRequest request, Path file, TabOpener opener) {
        if (RuleFiles.isRuleFile(file)) {
            ruleInstaller.accept(file);
            return CompletableFuture.completedFuture(null);
        }
        return inBackground(request, progress -> ResultFile.isResult(file))
                .thenCompose(isResult -> isResult
                        ? searchOpener.apply(file)
                        : CompletableFuture.allOf(openPatternFile(request, file, opener)));
    }

    private CompletableFuture<Document> openPatternFile(OpenRequest request, Path file, TabOpener opener) {
        return opener.tabOf(file)
                .thenCompose(open -> open.map(tab -> CompletableFuture.completedFuture(opener.show(tab)))
                        .orElseGet(() -> inBackground(
                                        request, progress -> TabContent.read(file, workspace.reader(progress)))
                                .thenCompose(content -> openAndOffer(content, opener))));
    }

    private CompletableFuture<Document> openAndOffer(TabContent content, TabOpener opener) {
        return opener.open(content).thenApply(tab -> {
            new PatternOffer(content.several(), content.kind(), this).afterOpening(tab, content.pattern());
            return tab;
        });
    }

    private <T> CompletableFuture<T> inBackground(OpenRequest request, Work<T> work) {
        return workspace.jobs().start(JobType.OPEN, "Opening " + request.name, work);
    }

    private void report(String name, Optional<Path> file, Throwable failure) {
        if (failure.getCause() instanceof SeveralPatternsException && file.isPresent()) {
            archiveBrowser.accept(file.get());
        } else if (failure.getCause() instanceof PatternException tooLarge
                && tooLarge.enlarged().isPresent()) {
            TabContent enlarged = TabContent.of(
                    ChangeKind.OPEN,
                    tooLarge.enlarged().get(),
                    file.map(path -> new SavedFile(path, false, FileVersion.UNKNOWN)));
            Runnable open = () -> new TabOpener(workspace)
                    .open(enlarged)
                    .exceptionally(workspace.notifications().reportAs(name));
            workspace.notifications().report(name, tooLarge, new Choice("Enlarge the board", open));
        } else {
            workspace.notifications().report(name, failure);
        }
    }
}
