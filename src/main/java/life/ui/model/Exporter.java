package life.ui.model;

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
import life.game.Snapshot;
import life.render.Palette;
import life.render.Viewport;
import life.share.Export;
import life.share.PopulationCsv;
import life.ui.model.Dialogs.FileType;

/** Exports pictures of the selection, or else of the view, and the population history. */
public final class Exporter {

    @FunctionalInterface
    private interface Writing {
        void write(Snapshot snapshot, Path path, DoubleConsumer progress) throws IOException;
    }

    private final Player player;
    private final Camera camera;
    private final Selection selection;
    private final Options options;
    private final RecentFiles recent;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notices notices;

    Exporter(
            Player player,
            Camera camera,
            Selection selection,
            Options options,
            RecentFiles recent,
            Dialogs dialogs,
            Jobs jobs,
            Notices notices) {
        this.player = player;
        this.camera = camera;
        this.selection = selection;
        this.options = options;
        this.recent = recent;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.notices = notices;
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
        Viewport view = camera.viewport();
        Palette palette = options.palette();
        Function<Board, Optional<Box>> selectedArea = selection.areaOnBoard();
        export(type, (snapshot, path, progress) -> {
            Optional<Box> selected = selectedArea.apply(snapshot.board());
            Optional<Box> area = selected.or(() ->
                    view.visibleCells().intersection(snapshot.board().edges().box()));
            boolean asSeen = selected.isEmpty() && view.zoom().isCloseUp();
            OptionalInt cellSize = asSeen ? OptionalInt.of(view.zoom().pixels()) : OptionalInt.empty();
            new Export(snapshot.now(), area, cellSize, OptionalInt.empty(), palette).write(path, progress);
        });
    }

    private void export(FileType type, Writing writing) {
        player.afterPendingCommands()
                .thenAccept(snapshot -> {
                    Path suggestion = recent.suggestion(snapshot, "." + type.extension());
                    dialogs.chooseFileToSave("Export as " + type.title(), suggestion, List.of(type))
                            .ifPresent(path -> write(snapshot, path, writing));
                })
                .exceptionally(notices.reportAs("Not exported"));
    }

    private void write(Snapshot snapshot, Path path, Writing writing) {
        jobs.export("Exporting " + path.getFileName(), progress -> {
                    writing.write(snapshot, path, progress);
                    return path;
                })
                .thenRun(() -> notices.tell("Exported " + path.getFileName() + "."))
                .exceptionally(failure -> {
                    notices.report(path.getFileName() + " was not exported", failure);
                    return null;
                });
    }
}
