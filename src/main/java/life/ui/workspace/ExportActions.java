package life.ui.workspace;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.export.Export;
import life.export.PopulationCsv;
import life.game.EngineChoice;
import life.game.GameSnapshot;
import life.render.Palette;
import life.render.Viewport;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.ApplicationServices;
import life.ui.service.Dialogs.FileType;
import life.ui.service.Job.JobType;
import life.ui.service.Jobs;
import life.ui.service.Notifications;

/** Exports pictures as PNG, animations as GIF, and the population history as CSV. */
public record ExportActions(
        Playback playback,
        ViewportModel view,
        Selection selection,
        ApplicationServices application,
        Jobs jobs,
        Notifications notifications) {

    @FunctionalInterface
    private interface FileContent {
        void write(GameSnapshot snapshot, Path path, DoubleConsumer progress) throws IOException;
    }

    /** Exports the selection, or else the view. */
    public void exportPicture() {
        Viewport viewport = view.viewport();
        Palette palette = application.preferences().palette();
        Function<Board, Optional<Box>> selectedArea = selection.areaOnBoard();
        export(new FileType("PNG picture", "png"), (snapshot, path, progress) -> {
            Optional<Box> selected = selectedArea.apply(snapshot.board());
            Optional<Box> area = selected.or(() -> viewport.visibleCells()
                    .intersection(snapshot.board().edges().box()));
            boolean asSeen = selected.isEmpty() && viewport.zoom().showsCells();
            OptionalInt cellSize = asSeen ? OptionalInt.of(viewport.zoom().pixels()) : OptionalInt.empty();
            write(new Export(snapshot.now(), area, cellSize, OptionalInt.empty(), palette), path, progress);
        });
    }

    /** Asks for a file, and writes a GIF to it. The action runs once the file has been chosen. */
    public void exportAnimation(Export animation, Runnable onChosen) {
        choosePath(playback.snapshot(), new FileType("Animated GIF", "gif"))
                .thenAccept(path -> {
                    onChosen.run();
                    write(playback.snapshot(), path, (snapshot, file, progress) -> write(animation, file, progress));
                })
                .exceptionally(notifications.reportAs("Cannot export"));
    }

    public void exportPopulations() {
        export(new FileType("CSV table", "csv"), (snapshot, path, progress) -> {
            SortedMap<Long, BigInteger> populations = new TreeMap<>();
            snapshot.history().samples().forEach(sample -> populations.put(sample.generation(), sample.population()));
            PopulationCsv.write(populations, path, CancellationToken.threadInterrupt());
        });
    }

    /** Completes when the running exports have ended. It is cancelled if one fails, so that the window stays open. */
    CompletableFuture<Void> afterRunningExports() {
        return jobs.afterAll(JobType.EXPORT).exceptionally(reported -> {
            throw new CancellationException();
        });
    }

    private void write(Export export, Path path, DoubleConsumer progress) throws IOException {
        export.write(
                path,
                EngineChoice.newAnalysisEngine(application.memory()),
                CancellationToken.threadInterrupt(),
                progress);
    }

    private void export(FileType type, FileContent content) {
        playback.afterPendingCommands()
                .thenCompose(snapshot -> choosePath(snapshot, type).thenAccept(path -> write(snapshot, path, content)))
                .exceptionally(notifications.reportAs("Cannot export"));
    }

    private CompletableFuture<Path> choosePath(GameSnapshot snapshot, FileType type) {
        Path suggestion = application.preferences().recentFiles().suggestion(snapshot, "." + type.extension());
        return application.dialogs().chooseFileToSave("Export as " + type.title(), suggestion, List.of(type));
    }

    private void write(GameSnapshot snapshot, Path path, FileContent content) {
        jobs.run(JobType.EXPORT, "Exporting " + path.getFileName(), progress -> {
                    content.write(snapshot, path, progress);
                    return path;
                })
                .thenRun(() -> notifications.showInfo("Exported " + path.getFileName() + "."))
                .exceptionally(failure -> {
                    notifications.report(path.getFileName() + " was not exported", failure);
                    return null;
                });
    }
}
