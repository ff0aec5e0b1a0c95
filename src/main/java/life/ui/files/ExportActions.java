package life.ui.files;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import life.core.Board;
import life.core.Box;
import life.game.GameSnapshot;
import life.render.Palette;
import life.render.Viewport;
import life.share.Export;
import life.share.PopulationCsv;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Dialogs;
import life.ui.service.Dialogs.FileType;
import life.ui.service.Jobs;
import life.ui.service.Notifications;
import life.ui.service.Preferences;
import life.ui.service.RecentFiles;

/** Exports pictures of the selection, or else of the view, and the population history. */
public final class ExportActions {

    @FunctionalInterface
    private interface Writing {
        void write(GameSnapshot snapshot, Path path, DoubleConsumer progress) throws IOException;
    }

    private final Playback playback;
    private final ViewportModel view;
    private final Selection selection;
    private final Preferences preferences;
    private final RecentFiles recent;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notifications notifications;

    public ExportActions(
            Playback playback,
            ViewportModel view,
            Selection selection,
            Preferences preferences,
            RecentFiles recent,
            Dialogs dialogs,
            Jobs jobs,
            Notifications notifications) {
        this.playback = playback;
        this.view = view;
        this.selection = selection;
        this.preferences = preferences;
        this.recent = recent;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.notifications = notifications;
    }

    public void exportPicture() {
        exportImage(new FileType("PNG picture", "png"));
    }

    public void exportAnimation() {
        exportImage(new FileType("Animated GIF", "gif"));
    }

    public void exportPopulations() {
        export(new FileType("CSV table", "csv"), (snapshot, path, progress) -> {
            SortedMap<Long, BigInteger> populations = new TreeMap<>();
            snapshot.history().samples().forEach(sample -> populations.put(sample.generation(), sample.population()));
            PopulationCsv.write(populations, path);
        });
    }

    private void exportImage(FileType type) {
        Viewport viewport = view.viewport();
        Palette palette = preferences.palette();
        Function<Board, Optional<Box>> selectedArea = selection.areaOnBoard();
        export(type, (snapshot, path, progress) -> {
            Optional<Box> selected = selectedArea.apply(snapshot.board());
            Optional<Box> area = selected.or(() -> viewport.visibleCells()
                    .intersection(snapshot.board().edges().box()));
            boolean asSeen = selected.isEmpty() && viewport.zoom().isCloseUp();
            OptionalInt cellSize = asSeen ? OptionalInt.of(viewport.zoom().pixels()) : OptionalInt.empty();
            new Export(snapshot.now(), area, cellSize, OptionalInt.empty(), palette).write(path, progress);
        });
    }

    private void export(FileType type, Writing writing) {
        playback.afterPendingCommands()
                .thenAccept(snapshot -> {
                    Path suggestion = recent.suggestion(snapshot, "." + type.extension());
                    dialogs.chooseFileToSave("Export as " + type.title(), suggestion, List.of(type))
                            .ifPresent(path -> write(snapshot, path, writing));
                })
                .exceptionally(notifications.reportAs("Not exported"));
    }

    private void write(GameSnapshot snapshot, Path path, Writing writing) {
        jobs.export("Exporting " + path.getFileName(), progress -> {
                    writing.write(snapshot, path, progress);
                    return path;
                })
                .thenRun(() -> notifications.showInfo("Exported " + path.getFileName() + "."))
                .exceptionally(failure -> {
                    notifications.report(path.getFileName() + " was not exported", failure);
                    return null;
                });
    }
}
