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
import life.core.Box;
import life.render.Viewport;
import life.share.Export;
import life.share.PopulationCsv;
import life.ui.model.Dialogs.FileType;

/** Exports pictures of the selection, or else of the view, and the population history. */
public final class Exporter {

    @FunctionalInterface
    private interface Writing {
        void to(Path path, DoubleConsumer progress) throws IOException;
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
        export(new FileType("PNG picture", "png"), picture()::write);
    }

    public void exportAnimation() {
        export(new FileType("Animated GIF", "gif"), picture()::write);
    }

    public void exportPopulations() {
        SortedMap<Long, BigInteger> populations = new TreeMap<>();
        player.snapshot()
                .history()
                .samples()
                .forEach(sample -> populations.put(sample.generation(), sample.population()));
        export(new FileType("CSV table", "csv"), (path, progress) -> PopulationCsv.write(populations, path));
    }

    private Export picture() {
        Viewport view = camera.viewport();
        Optional<Box> area = selection
                .area()
                .or(() ->
                        view.visibleCells().intersection(player.board().edges().box()));
        boolean asSeen = selection.area().isEmpty() && view.zoom().isCloseUp();
        OptionalInt cellSize = asSeen ? OptionalInt.of(view.zoom().pixels()) : OptionalInt.empty();
        return new Export(player.snapshot().now(), area, cellSize, OptionalInt.empty(), options.palette());
    }

    private void export(FileType type, Writing writing) {
        Path suggestion = recent.suggestion(player.snapshot(), "." + type.extension());
        dialogs.chooseFileToSave("Export as " + type.title(), suggestion, List.of(type))
                .ifPresent(path -> jobs.write(
                        "Exporting " + path.getFileName(),
                        progress -> {
                            writing.to(path, progress);
                            return path;
                        },
                        written -> notices.tell("Exported " + written.getFileName() + "."),
                        failure -> notices.report(path.getFileName() + " was not exported", failure)));
    }
}
