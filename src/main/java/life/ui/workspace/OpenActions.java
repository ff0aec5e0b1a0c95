package life.ui.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternException;
import life.format.PatternReader;
import life.format.Reading;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.game.SavedFile;
import life.library.PatternSource;
import life.ui.service.Dialogs;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.RecentFiles;
import life.ui.service.Sentences;

/** Replaces the active document's board with another pattern. If the pattern cannot be read, the board is unchanged. */
public final class OpenActions {

    private final Workspace workspace;
    private final RecentFiles recentFiles;
    private final Dialogs dialogs;
    private Consumer<Path> archiveBrowser = archive -> {};

    OpenActions(Workspace workspace, RecentFiles recentFiles, Dialogs dialogs) {
        this.workspace = workspace;
        this.recentFiles = recentFiles;
        this.dialogs = dialogs;
    }

    /** Sets what shows an archive that holds several patterns. */
    public void onArchive(Consumer<Path> browser) {
        archiveBrowser = browser;
    }

    /** Shows a pattern in a new tab, paused and fitted to the view. */
    public CompletableFuture<Document> openInNewTab(Pattern pattern) {
        Document document = workspace.add(pattern.board().cleared());
        workspace.activate(document);
        return replace(document, ChangeKind.OPEN, pattern, Optional.empty()).thenApply(opened -> document);
    }

    public void open(List<Path> files) {
        files.forEach(this::open);
    }

    /** Opens a pattern that has no file of its own. Messages call its source by this name. */
    public void open(String name, Jobs.Work<Reading> work) {
        read(name, Optional.empty(), work);
    }

    /** Opens text that was pasted or dropped. Messages call its source by this name. */
    void openText(String name, Jobs.Work<Reading> work) {
        read(name, Optional.empty(), work);
    }

    /** Starts an untitled empty board, with the same edges and rule. */
    public void openNew() {
        Document target = workspace.activeDocument();
        target.playback()
                .afterPendingCommands()
                .thenCompose(snapshot -> replace(
                        target, ChangeKind.NEW, Pattern.of(snapshot.board().cleared()), Optional.empty()))
                .exceptionally(target.playback().pauseOnFailure());
    }

    public void chooseAndOpen() {
        dialogs.chooseFilesToOpen(recentFiles.folder())
                .thenAccept(this::open)
                .exceptionally(workspace.activeDocument().notifications().reportAs("Not opened"));
    }

    public void open(Path file) {
        read(
                String.valueOf(file.getFileName()),
                Optional.of(file.toAbsolutePath()),
                progress -> new PatternReader().withProgress(progress).read(file));
    }

    public void open(Pattern pattern) {
        Document target = workspace.activeDocument();
        replace(target, ChangeKind.OPEN, pattern, Optional.empty())
                .exceptionally(target.playback().pauseOnFailure());
    }

    /** Opens what the command line names: a file, standard input, a library pattern or an apgcode. */
    public void openArgument(String argument) {
        Jobs.Work<Reading> otherSource =
                progress -> PatternSource.read(argument, new PatternReader().withProgress(progress));
        workspace
                .activeDocument()
                .jobs()
                .run(
                        "Opening " + argument,
                        progress -> PatternSource.fileOf(argument).filter(Files::isRegularFile))
                .thenAccept(
                        file -> file.ifPresentOrElse(this::open, () -> read(argument, Optional.empty(), otherSource)))
                .exceptionally(workspace.activeDocument().notifications().reportAs(argument));
    }

    /** Reads a pattern in the background and shows it. Messages call its source by this name. */
    void read(String name, Optional<Path> file, Jobs.Work<Reading> work) {
        Document target = workspace.activeDocument();
        target.jobs().abandon(JobType.OPEN);
        target.jobs()
                .run(JobType.OPEN, "Opening " + name, work)
                .thenAccept(reading ->
                        show(target, reading, file.map(path -> new SavedFile(path, canBeWrittenBack(reading, path)))))
                .exceptionally(failure -> {
                    if (failure.getCause() instanceof PatternException tooLarge
                            && tooLarge.enlarged().isPresent()) {
                        Runnable enlarge = () ->
                                show(target, tooLarge.enlarged().get(), file.map(path -> new SavedFile(path, false)));
                        target.notifications().report(name, tooLarge, new Choice("Enlarge the grid", enlarge));
                    } else if (!Notifications.isCancellation(failure)) {
                        target.notifications().report(name, failure);
                    }
                    return null;
                });
    }

    /** Asks about unsaved changes, then replaces the board. A read in progress is abandoned, or it would replace this. */
    CompletableFuture<GameSnapshot> replace(
            Document target, ChangeKind kind, Pattern pattern, Optional<SavedFile> file) {
        target.jobs().abandon(JobType.OPEN);
        return target.saveActions()
                .confirmReplacing()
                .thenCompose(replaced -> target.editing().boardActions().replace(kind, pattern, file));
    }

    private void show(Document target, Reading reading, Optional<SavedFile> file) {
        replace(target, ChangeKind.OPEN, reading.pattern(), file)
                .thenRun(() -> {
                    reading.notices().stream().map(Sentences::of).forEach(target.notifications()::showResult);
                    file.map(SavedFile::path).ifPresent(recentFiles::add);
                })
                .exceptionally(target.playback().pauseOnFailure());
    }

    private static boolean canBeWrittenBack(Reading reading, Path path) {
        return reading.isWhole()
                && reading.format().isPresent()
                && reading.format().equals(Format.of(path));
    }
}
