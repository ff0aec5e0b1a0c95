package life.ui.workspace;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternException;
import life.format.PatternReader;
import life.format.Reading;
import life.game.GameSnapshot;
import life.game.SavedFile;
import life.library.PatternSource;
import life.ui.files.SaveActions;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Dialogs;
import life.ui.service.Jobs;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.RecentFiles;
import life.ui.service.Sentences;
import org.jspecify.annotations.Nullable;

/** Replaces the board with a pattern from elsewhere. One that cannot be read leaves the board as it was. */
public final class OpenActions {

    private final Playback playback;
    private final ViewportModel view;
    private final SaveActions saveActions;
    private final RecentFiles recent;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notifications notifications;

    /** The read in progress. It is cancelled when the user opens something else, which it would otherwise replace. */
    private CompletableFuture<?> lastRead = CompletableFuture.completedFuture(null);

    public OpenActions(
            Playback playback,
            ViewportModel view,
            SaveActions saveActions,
            RecentFiles recent,
            Dialogs dialogs,
            Jobs jobs,
            Notifications notifications) {
        this.playback = playback;
        this.view = view;
        this.saveActions = saveActions;
        this.recent = recent;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.notifications = notifications;
    }

    /** Starts an untitled empty board, with the same edges and rule. */
    public void openNew() {
        saveActions
                .confirmReplacing()
                .thenCompose(snapshot -> show("New", Pattern.of(snapshot.board().cleared()), null, false))
                .exceptionally(playback::handleFailure);
    }

    public void chooseAndOpen() {
        dialogs.chooseFileToOpen(recent.folder()).ifPresent(this::open);
    }

    public void open(Path file) {
        open(
                String.valueOf(file.getFileName()),
                file.toAbsolutePath(),
                progress -> new PatternReader().withProgress(progress).read(file));
    }

    public void open(Pattern pattern) {
        saveActions
                .confirmReplacing()
                .thenCompose(snapshot -> show("Open", pattern, null, false))
                .exceptionally(playback::handleFailure);
    }

    /** Opens what the command line names: a file, standard input, a library pattern or an apgcode. */
    public void openArgument(String argument) {
        jobs.run("Opening " + argument, progress -> existingFile(argument))
                .thenAccept(file -> file.ifPresentOrElse(
                        this::open,
                        () -> open(
                                argument,
                                progress -> PatternSource.read(argument, new PatternReader().withProgress(progress)))))
                .exceptionally(notifications.reportAs(argument));
    }

    /** Opens a pattern that has no file. The subject names its source in messages. */
    public void open(String subject, Jobs.Work<Reading> work) {
        open(subject, null, work);
    }

    /** Replaces the board with a pattern, fitted and paused. */
    public CompletableFuture<GameSnapshot> show(String name, Pattern pattern, @Nullable SavedFile file, boolean drawn) {
        lastRead.cancel(true);
        playback.pause();
        return playback.change(game -> {
                    game.replacePattern(name, pattern, drawn);
                    if (file != null) {
                        game.markSaved(game.snapshot(), pattern.moment(), file);
                    }
                })
                .whenComplete((snapshot, failure) -> {
                    view.fit();
                    playback.warmUp();
                });
    }

    private void open(String subject, @Nullable Path file, Jobs.Work<Reading> work) {
        lastRead.cancel(true);
        CompletableFuture<Reading> read = jobs.run("Opening " + subject, work);
        lastRead = read;
        read.thenAccept(reading -> show(reading, file, true)).exceptionally(failure -> {
            if (failure.getCause() instanceof PatternException refusal
                    && refusal.enlarged().isPresent()) {
                notifications.warn(
                        subject + ": " + refusal.getMessage(),
                        new Choice(
                                "Enlarge the grid",
                                () -> show(refusal.enlarged().get(), file, false)));
            } else if (!Notifications.isCancellation(failure)) {
                notifications.report(subject, failure);
            }
            return null;
        });
    }

    private void show(Reading reading, @Nullable Path path, boolean asWritten) {
        SavedFile file = path == null ? null : new SavedFile(path, asWritten && canBeWrittenBack(reading, path));
        saveActions
                .confirmReplacing()
                .thenCompose(snapshot -> show("Open", reading.pattern(), file, false))
                .thenRun(() -> {
                    reading.notices().forEach(notification -> notifications.showResult(Sentences.of(notification)));
                    if (path != null) {
                        recent.add(path);
                    }
                })
                .exceptionally(playback::handleFailure);
    }

    private static boolean canBeWrittenBack(Reading reading, Path path) {
        return reading.isWhole()
                && reading.format().isPresent()
                && reading.format().equals(Format.of(path));
    }

    private static Optional<Path> existingFile(String argument) {
        try {
            return Optional.of(Path.of(argument)).filter(Files::isRegularFile);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
