package life.ui.model;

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
import life.game.SavedFile;
import life.game.Snapshot;
import life.library.PatternSource;
import life.ui.model.Notice.Choice;
import org.jspecify.annotations.Nullable;

/** Replaces the board with a pattern from elsewhere. One that cannot be read leaves the board as it was. */
public final class Opener {

    private final Player player;
    private final Camera camera;
    private final Saver saver;
    private final RecentFiles recent;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notices notices;

    /** The read in progress. It is cancelled when the user opens something else, which it would otherwise replace. */
    private CompletableFuture<?> lastRead = CompletableFuture.completedFuture(null);

    Opener(Player player, Camera camera, Saver saver, RecentFiles recent, Dialogs dialogs, Jobs jobs, Notices notices) {
        this.player = player;
        this.camera = camera;
        this.saver = saver;
        this.recent = recent;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.notices = notices;
    }

    /** Starts an untitled empty board, with the same edges and rule. */
    public void openNew() {
        saver.confirmReplacing()
                .thenCompose(snapshot -> show("New", Pattern.of(snapshot.board().cleared()), null, false))
                .exceptionally(player::fail);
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
        saver.confirmReplacing()
                .thenCompose(snapshot -> show("Open", pattern, null, false))
                .exceptionally(player::fail);
    }

    /** Opens what the command line names: a file, standard input, a library pattern or an apgcode. */
    public void openArgument(String argument) {
        jobs.run("Opening " + argument, progress -> existingFile(argument))
                .thenAccept(file -> file.ifPresentOrElse(
                        this::open,
                        () -> open(
                                argument,
                                progress -> PatternSource.read(argument, new PatternReader().withProgress(progress)))))
                .exceptionally(notices.reportAs(argument));
    }

    /** Opens a pattern that has no file. The subject names its source in messages. */
    void open(String subject, Jobs.Work<Reading> work) {
        open(subject, null, work);
    }

    /** Replaces the board with a pattern, fitted and paused. */
    CompletableFuture<Snapshot> show(String name, Pattern pattern, @Nullable SavedFile file, boolean drawn) {
        lastRead.cancel(true);
        player.pause();
        return player.change(game -> {
                    game.begin(name, pattern, drawn);
                    if (file != null) {
                        game.bind(game.snapshot(), pattern.moment(), file);
                    }
                })
                .whenComplete((snapshot, failure) -> {
                    camera.fit();
                    player.prepare();
                });
    }

    private void open(String subject, @Nullable Path file, Jobs.Work<Reading> work) {
        lastRead.cancel(true);
        CompletableFuture<Reading> read = jobs.run("Opening " + subject, work);
        lastRead = read;
        read.thenAccept(reading -> show(reading, file, true)).exceptionally(failure -> {
            if (failure.getCause() instanceof PatternException refusal
                    && refusal.enlarged().isPresent()) {
                notices.warn(
                        subject + ": " + refusal.getMessage(),
                        new Choice(
                                "Enlarge the grid",
                                () -> show(refusal.enlarged().get(), file, false)));
            } else if (!Notices.isCancellation(failure)) {
                notices.report(subject, failure);
            }
            return null;
        });
    }

    private void show(Reading reading, @Nullable Path path, boolean asWritten) {
        SavedFile file = path == null ? null : new SavedFile(path, asWritten && canBeWrittenBack(reading, path));
        saver.confirmReplacing()
                .thenCompose(snapshot -> show("Open", reading.pattern(), file, false))
                .thenRun(() -> {
                    reading.notices().forEach(notice -> notices.answer(Sentences.of(notice)));
                    if (path != null) {
                        recent.add(path);
                    }
                })
                .exceptionally(player::fail);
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
