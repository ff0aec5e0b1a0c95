package life.ui.model;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternException;
import life.format.PatternReader;
import life.format.Reading;
import life.game.Changes;
import life.game.SavedFile;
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

    /** Cancels what is still being read, which would otherwise replace a later choice. */
    private Runnable cancelReading = () -> {};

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
        saver.whenSafe(() -> show("New", Pattern.of(Changes.cleared(player.board())), null, false, () -> {}));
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
        saver.whenSafe(() -> show("Open", pattern, null, false, () -> {}));
    }

    /** Opens what the command line names: a file, standard input, a library pattern or an apgcode. */
    public void openArgument(String argument) {
        existingFile(argument)
                .ifPresentOrElse(
                        this::open,
                        () -> open(
                                argument,
                                null,
                                progress -> PatternSource.read(argument, new PatternReader().withProgress(progress))));
    }

    void open(String subject, @Nullable Path file, Jobs.Work<Reading> work) {
        cancelReading.run();
        cancelReading = jobs.run("Opening " + subject, work, reading -> show(reading, file, true), failure -> {
            Optional<Reading> enlarged =
                    failure instanceof PatternException refusal ? refusal.enlarged() : Optional.empty();
            enlarged.ifPresentOrElse(
                    reading -> notices.warn(
                            subject + ": " + failure.getMessage(),
                            new Choice("Enlarge the grid", () -> show(reading, file, false))),
                    () -> notices.report(subject, failure));
        });
    }

    /** Shows a pattern, fitted and paused. */
    void show(String name, Pattern pattern, @Nullable SavedFile file, boolean drawn, Runnable then) {
        cancelReading.run();
        player.pause();
        player.change(
                game -> {
                    game.begin(name, pattern, drawn);
                    if (file != null) {
                        game.bind(game.snapshot(), pattern.moment(), file);
                    }
                },
                () -> {
                    camera.fit();
                    player.prepare();
                    then.run();
                });
    }

    private void show(Reading reading, @Nullable Path path, boolean asWritten) {
        SavedFile file = path == null ? null : new SavedFile(path, asWritten && canBeWrittenBack(reading, path));
        saver.whenSafe(() -> show("Open", reading.pattern(), file, false, () -> {
            reading.notices().forEach(notice -> notices.answer(Sentences.of(notice)));
            if (path != null) {
                recent.add(path);
            }
        }));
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
