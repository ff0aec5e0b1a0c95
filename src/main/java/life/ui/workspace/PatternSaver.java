package life.ui.workspace;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import life.core.Moment;
import life.core.error.RefusalException;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.game.GameSnapshot;
import life.game.SavedFile;
import life.io.FileVersion;
import life.text.Counts;
import life.text.Sentences;
import life.ui.common.ApplicationServices;
import life.ui.common.Dialogs;
import life.ui.common.Dialogs.FileType;
import life.ui.common.Job.JobType;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.common.Option;
import life.ui.common.RecentFiles;
import life.ui.play.Playback;

/** Save and Save As. */
public final class PatternSaver {

    private static final List<FileType> FILE_TYPES = Stream.concat(
                    Arrays.stream(Format.values()).map(format -> new FileType(format.title(), format.extension())),
                    Stream.of(new FileType("Gzipped RLE", "rle.gz"), new FileType("Gzipped Macrocell", "mc.gz")))
            .toList();

    private final Playback playback;
    private final RecentFiles recentFiles;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notifications notifications;

    /** The latest save. It ends as cancelled if the user cancelled it, and also after a failure has been reported. */
    private CompletableFuture<Void> lastSave = CompletableFuture.completedFuture(null);

    PatternSaver(Playback playback, ApplicationServices application, Jobs jobs, Notifications notifications) {
        this.playback = playback;
        this.recentFiles = application.preferences().recentFiles();
        this.dialogs = application.dialogs();
        this.jobs = jobs;
        this.notifications = notifications;
    }

    public void save() {
        save(playback.afterPendingCommands(), true).exceptionally(notifications.reportAs("Cannot save"));
    }

    public void saveAs() {
        save(playback.afterPendingCommands(), false).exceptionally(notifications.reportAs("Cannot save"));
    }

    /** Saves one state of the game. The future is cancelled if the user cancels or the save fails. */
    CompletableFuture<Void> save(GameSnapshot snapshot) {
        return save(CompletableFuture.completedFuture(snapshot), true);
    }

    /** The game once its pending edits and saves have ended. The future is cancelled if one of those saves fails. */
    CompletableFuture<GameSnapshot> afterSaves() {
        return lastSave.isDone() ? playback.afterPendingCommands() : lastSave.thenCompose(saved -> afterSaves());
    }

    /** Each save waits for the one before, which may give the pattern another file. */
    private CompletableFuture<Void> save(CompletableFuture<GameSnapshot> requested, boolean inPlace) {
        lastSave = lastSave.exceptionally(reported -> null)
                .thenCompose(earlier -> requested)
                .thenCompose(snapshot -> askAndWrite(snapshot, inPlace));
        return lastSave;
    }

    private CompletableFuture<Void> askAndWrite(GameSnapshot snapshot, boolean inPlace) {
        Optional<SavedFile> file = playback.snapshot().fileOf(snapshot);
        Optional<Path> protectedFile =
                file.filter(saved -> !saved.replaceable()).map(SavedFile::path);
        Moment moment = chooseMoment(snapshot).orElseThrow(CancellationException::new);
        Pattern pattern = new Pattern(moment, snapshot.description());
        String ending = protectedFile.isPresent() ? " copy.rle" : ".rle";
        return file.filter(saved -> inPlace && saved.replaceable())
                .map(this::confirmOverwriting)
                .orElseGet(() -> dialogs.chooseFileToSave(
                        "Save the pattern", recentFiles.suggestion(snapshot, ending), FILE_TYPES))
                .thenCompose(path -> startWriting(pattern, path.toAbsolutePath(), protectedFile))
                .thenCompose(saved -> markSaved(snapshot, moment, saved));
    }

    private CompletableFuture<Path> confirmOverwriting(SavedFile file) {
        Path path = file.path();
        return jobs.start(JobType.SAVE, "Saving " + path.getFileName(), progress -> file.mayHaveChanged())
                .thenApply(changed -> {
                    String verb = file.version().equals(FileVersion.UNKNOWN) ? "may have" : "has";
                    String question = "Another program " + verb + " changed " + path.getFileName() + ".";
                    String detail = "Saving replaces its changes with this board. To keep both, use Save As.";
                    if (changed && !dialogs.confirm(question, detail, "Replace")) {
                        throw new CancellationException();
                    }
                    return path;
                });
    }

    private CompletableFuture<SavedFile> startWriting(Pattern pattern, Path path, Optional<Path> protectedFile) {
        if (!acceptsLosses(pattern, path)) {
            throw new CancellationException();
        }
        return jobs.start(JobType.SAVE, "Saving " + path.getFileName(), progress -> write(pattern, path, protectedFile))
                .exceptionally(failure -> {
                    notifications.report(path.getFileName() + " was not saved", failure);
                    throw new CancellationException();
                });
    }

    /** After a run, asks which generation to save, so that a pattern is not overwritten by what it evolved into. */
    private Optional<Moment> chooseMoment(GameSnapshot snapshot) {
        Moment start = snapshot.history().start();
        Moment edited = snapshot.history().lastEdit();
        // The default, which is the first, is the earliest board that has all the user's edits, unless that is empty.
        Map<Long, Option<Moment>> choices = new LinkedHashMap<>();
        for (Moment moment : List.of(edited.board().isEmpty() ? start : edited, start, edited, snapshot.now())) {
            boolean isNow = moment.generation() == snapshot.generation();
            String name = moment.generation() == start.generation()
                    ? "Starting Pattern"
                    : isNow ? "This Generation" : "As Last Edited";
            choices.putIfAbsent(moment.generation(), new Option<>(name, moment));
        }
        if (choices.size() == 1) {
            return Optional.of(start);
        }
        String detail = "The game started at generation " + Counts.grouped(start.generation())
                + (edited.generation() == start.generation() || edited.generation() == snapshot.generation()
                        ? ""
                        : ", was last edited at " + Counts.grouped(edited.generation()))
                + " and is now at " + Counts.grouped(snapshot.generation())
                + (edited.generation() == snapshot.generation() ? ", where it was last edited." : ".");
        return dialogs.ask("Which board do you want to save?", detail, List.copyOf(choices.values()));
    }

    private boolean acceptsLosses(Pattern pattern, Path path) {
        List<String> losses =
                Format.of(path).map(format -> format.losses(pattern)).orElse(List.of());
        String question = path.getFileName() + " cannot hold all of this pattern.";
        return losses.isEmpty()
                || dialogs.confirm(question, losses.stream().map(Sentences::of).collect(joining(" ")), "Save Anyway");
    }

    /** Refuses to overwrite a file that is not replaceable, under any of its names, such as a link. */
    private SavedFile write(Pattern pattern, Path path, Optional<Path> protectedFile) throws IOException {
        if (Files.exists(path)
                && protectedFile.filter(Files::exists).isPresent()
                && Files.isSameFile(path, protectedFile.get())) {
            throw new RefusalException("saving would lose part of the original file, so choose a new name");
        }
        PatternWriter.write(pattern, path);
        return new SavedFile(path, true, FileVersion.of(path));
    }

    private CompletableFuture<Void> markSaved(GameSnapshot snapshot, Moment written, SavedFile file) {
        recentFiles.add(file.path());
        notifications.showInfo("Saved " + file.path().getFileName() + ".");
        return CompletableFuture.allOf(playback.changeMetadata(game -> game.markSaved(snapshot, written, file)));
    }
}
