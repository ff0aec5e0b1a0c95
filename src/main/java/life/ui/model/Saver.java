package life.ui.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Moment;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.game.Autosave;
import life.game.SavedFile;
import life.game.Snapshot;
import life.text.Counts;
import life.ui.model.Dialogs.FileType;

/** Saves the pattern, and asks before anything would be lost. */
public final class Saver {

    private static final String SAVE = "Save";
    private static final String DISCARD = "Don't Save";

    private final Player player;
    private final Autosave autosave;
    private final RecentFiles recent;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notices notices;

    Saver(Player player, Autosave autosave, RecentFiles recent, Dialogs dialogs, Jobs jobs, Notices notices) {
        this.player = player;
        this.autosave = autosave;
        this.recent = recent;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.notices = notices;
    }

    public void save() {
        save(true, () -> {});
    }

    public void saveAs() {
        save(false, () -> {});
    }

    /** Goes on with something that replaces the board, once the user has settled any unsaved changes to its file. */
    public void whenSafe(Runnable next) {
        Optional<SavedFile> file =
                player.snapshot().file().filter(saved -> player.snapshot().isModified());
        if (file.isEmpty()) {
            next.run();
            return;
        }
        String question = "Save the changes to " + file.get().path().getFileName() + "?";
        dialogs.ask(question, "The board has been edited since it was saved.", List.of(SAVE, DISCARD))
                .ifPresent(answer -> {
                    if (answer.equals(SAVE)) {
                        save(true, next);
                    } else {
                        autosave.forget(player.snapshot());
                        next.run();
                    }
                });
    }

    private void save(boolean inPlace, Runnable next) {
        Snapshot snapshot = player.snapshot();
        chooseMoment(snapshot).ifPresent(moment -> {
            Pattern pattern = new Pattern(moment, snapshot.description());
            snapshot.file()
                    .filter(file -> inPlace && file.replaceable())
                    .map(SavedFile::path)
                    .or(() -> choosePath(snapshot))
                    .filter(path -> acceptsLosses(pattern, path))
                    .ifPresent(path -> write(snapshot, pattern, path, next));
        });
    }

    /** After a run the user must say which board is meant, or a seed could be replaced by its ash. */
    private Optional<Moment> chooseMoment(Snapshot snapshot) {
        Moment start = snapshot.history().start();
        Moment edited = snapshot.history().lastSeed();
        // The default, which is the first, is the earliest board that has all the user's edits.
        Map<String, Moment> choices = new LinkedHashMap<>();
        for (Moment moment : List.of(edited, start, snapshot.now())) {
            boolean isNow = moment.generation() == snapshot.generation();
            String name = moment.generation() == start.generation()
                    ? "Starting Pattern"
                    : isNow ? "This Generation" : "As Last Edited";
            choices.putIfAbsent(name, moment);
        }
        if (choices.size() == 1) {
            return Optional.of(start);
        }
        String detail = "The game started at generation " + Counts.grouped(start.generation())
                + (edited.generation() == start.generation()
                        ? ""
                        : ", was last edited at " + Counts.grouped(edited.generation()))
                + " and is now at " + Counts.grouped(snapshot.generation()) + ".";
        return dialogs.ask("Which board do you want to save?", detail, new ArrayList<>(choices.keySet()))
                .map(choices::get);
    }

    private Optional<Path> choosePath(Snapshot snapshot) {
        Optional<Path> guarded =
                snapshot.file().filter(file -> !file.replaceable()).map(SavedFile::path);
        List<FileType> types = Stream.concat(
                        Arrays.stream(Format.values()).map(format -> new FileType(format.title(), format.extension())),
                        Stream.of(new FileType("Gzipped RLE", "rle.gz"), new FileType("Gzipped Macrocell", "mc.gz")))
                .toList();
        Path suggestion = recent.suggestion(snapshot, guarded.isPresent() ? " copy.rle" : ".rle");
        Optional<Path> chosen =
                dialogs.chooseFileToSave("Save the pattern", suggestion, types).map(Path::toAbsolutePath);
        if (chosen.isPresent() && chosen.equals(guarded)) {
            notices.warn(chosen.get().getFileName() + " holds more than Life can write back. Save under a new name.");
            return Optional.empty();
        }
        return chosen;
    }

    private boolean acceptsLosses(Pattern pattern, Path path) {
        List<String> losses =
                Format.of(path).map(format -> format.losses(pattern)).orElse(List.of());
        String question = path.getFileName() + " cannot hold all of this pattern.";
        return losses.isEmpty()
                || dialogs.ask(question, Sentences.of(losses), List.of("Save Anyway"))
                        .isPresent();
    }

    private void write(Snapshot snapshot, Pattern pattern, Path path, Runnable next) {
        jobs.write(
                "Saving " + path.getFileName(),
                progress -> {
                    PatternWriter.write(pattern, path);
                    return new SavedFile(path, true);
                },
                file -> {
                    recent.add(path);
                    if (snapshot.history().isAfterAllEdits(pattern.moment())) {
                        autosave.forget(snapshot);
                    }
                    notices.tell("Saved " + path.getFileName() + ".");
                    player.note(game -> game.bind(snapshot, pattern.moment(), file), () -> {});
                    next.run();
                },
                failure -> notices.report(path.getFileName() + " was not saved", failure));
    }
}
