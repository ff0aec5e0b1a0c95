package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.engine.Watcher;
import life.export.Export;
import life.format.Reading;
import life.render.Palette;
import life.text.Counts;

/** {@code life render}: draws a pattern, and prints nothing if all goes well. */
final class RenderSubcommand extends FileSubcommand {

    private final Argument<Path> output =
            Argument.option("-o --output", "OUT", Path::of, "Required: a name that ends in .png or .gif.");
    private final Argument<Long> generations = Argument.generations("Advance N generations first.");
    private final Argument<Long> frames = Argument.positive(
            "--frames",
            "N",
            Export.MAX_FRAMES,
            "The length of a GIF. By default an oscillator, a spaceship or a gun loops seamlessly.");
    private final Argument<Long> cellSize = Argument.positive(
            "--cell-size", "PIXELS", Export.MAX_SIDE, "The side of a cell. By default the pattern is fitted.");
    private final Argument<Boolean> dark = Argument.flag("--dark", "Use the colours of the dark theme.");

    RenderSubcommand(Terminal terminal) {
        super(terminal, "Draw a pattern as a PNG or an animated GIF.", "1");
        declare(files, output, generations, rule, ruleFolders, frames, cellSize, dark);
    }

    @Override
    int execute() {
        String name = output.value().map(Path::toString).orElse("").toLowerCase(Locale.ROOT);
        if (!name.endsWith(".png") && !name.endsWith(".gif")) {
            throw usageError("-o must give a name that ends in .png or .gif");
        }
        if (frames.value().isPresent() && !name.endsWith(".gif")) {
            throw usageError("--frames needs a name that ends in .gif");
        }
        return super.execute();
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) throws IOException {
        OutputFile picture = new OutputFile(output.value().orElseThrow());
        picture.requireFolder();
        Moment start = reading.pattern().moment();
        long count = generations.or(0L);
        Engine engine = Engine.automatic();
        Watcher watcher = progress.watcher(start.generation(), reached -> "generation " + Counts.grouped(reached));
        Moment moment = engine.advance(start, count, watcher);
        Palette palette = dark.or(false) ? Palette.DARK : Palette.LIGHT;
        Export export =
                new Export(moment, Optional.empty(), given(cellSize), given(frames), OptionalInt.empty(), palette);
        picture.write(path -> export.write(
                path,
                new Simulator(engine, CancellationToken.never()),
                done -> progress.tick(() -> Math.round(100 * done) + "% drawn")));
        return Optional.empty();
    }

    private static OptionalInt given(Argument<Long> option) {
        return option.value().stream().mapToInt(Math::toIntExact).findFirst();
    }
}
