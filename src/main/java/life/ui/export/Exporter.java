package life.ui.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.export.Export;
import life.export.PopulationCsv;
import life.game.GameSnapshot;
import life.game.History;
import life.render.Palette;
import life.render.Viewport;
import life.ui.common.ApplicationServices;
import life.ui.common.BackgroundTask;
import life.ui.common.Dialogs.FileType;
import life.ui.common.Job.JobType;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.edit.Selection;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** Exports pictures as PNG, animations as GIF, and the population history as CSV. */
public record Exporter(
        Playback playback,
        ViewportModel view,
        Selection selection,
        ApplicationServices application,
        Jobs jobs,
        Notifications notifications) {

    @FunctionalInterface
    private interface FileContent {
        void write(Path path, Simulator simulator, DoubleConsumer progress) throws IOException;
    }

    /** Exports the selection, or else the view. */
    public void exportPicture() {
        Viewport viewport = view.viewport();
        Palette palette = application.preferences().palette();
        Function<Board, Optional<Box>> selectedArea = selection.areaOnBoard();
        export(new FileType("PNG picture", "png"), snapshot -> {
            Optional<Box> selected = selectedArea.apply(snapshot.board());
            Optional<Box> area = selected.or(() -> viewport.visibleCells()
                    .intersection(snapshot.board().edges().box()));
            boolean asSeen = selected.isEmpty() && viewport.zoom().showsCells();
            OptionalInt cellSize = asSeen ? OptionalInt.of(viewport.zoom().pixels()) : OptionalInt.empty();
            return new Export(snapshot.now(), area, cellSize, OptionalInt.empty(), OptionalInt.empty(), palette)::write;
        });
    }

    /** Asks for a file, and writes a GIF to it. The action runs once the file has been chosen. */
    public void exportAnimation(Export animation, Runnable onChosen) {
        choosePath(playback.snapshot(), new FileType("Animated GIF", "gif"))
                .thenAccept(path -> {
                    onChosen.run();
                    write(path, animation::write);
                })
                .exceptionally(notifications.reportAs("Cannot export"));
    }

    /** A history that is too long is refused before a file is asked for. */
    public void exportPopulations() {
        export(new FileType("CSV table", "csv"), snapshot -> {
            History history = snapshot.history();
            return new PopulationCsv(history.runStarts(), history.last())::write;
        });
    }

    /** Completes when the running exports have ended. It is cancelled if one fails, so that the window stays open. */
    public CompletableFuture<Void> afterRunningExports() {
        return jobs.afterAll(JobType.EXPORT).exceptionally(reported -> {
            throw new CancellationException();
        });
    }

    private void export(FileType type, Function<GameSnapshot, FileContent> contentOf) {
        playback.afterPendingCommands()
                .thenCompose(snapshot -> {
                    FileContent content = contentOf.apply(snapshot);
                    return choosePath(snapshot, type).thenAccept(path -> write(path, content));
                })
                .exceptionally(notifications.reportAs("Cannot export"));
    }

    private CompletableFuture<Path> choosePath(GameSnapshot snapshot, FileType type) {
        Path suggestion = application.preferences().recentFiles().suggestion(snapshot, "." + type.extension());
        return application.dialogs().chooseFileToSave("Export as " + type.title(), suggestion, List.of(type));
    }

    private void write(Path path, FileContent content) {
        jobs.run(
                JobType.EXPORT,
                "Exporting " + path.getFileName(),
                progress -> {
                    content.write(path, BackgroundTask.newSimulator(), progress);
                    return path.getFileName();
                },
                name -> notifications.showInfo("Exported " + name + "."));
    }
}
