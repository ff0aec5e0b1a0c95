package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import life.core.Moment;
import life.engine.Engine;
import life.format.PatternReader;
import life.format.Reading;
import life.render.Palette;
import life.share.Export;
import life.text.Counts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code life render}: draws a pattern, and prints nothing if all goes well. */
@Command(name = "render", description = "Draw a pattern as a PNG or an animated GIF.", sortOptions = false)
final class RenderCommand implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = Batch.FILE_HELP)
    private String file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A name that ends in .png or .gif.")
    private String output = "";

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Count.class,
            description = "Advance N generations first.")
    private long generations;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "The length of a GIF. By default an oscillator or a spaceship loops seamlessly.")
    private @Nullable Integer frames;

    @Option(
            names = "--cell-size",
            paramLabel = "PIXELS",
            description = "The side of a cell. By default the pattern is fitted.")
    private @Nullable Integer cellSize;

    @Option(names = "--dark", description = "Use the colours of the dark theme.")
    private boolean dark;

    private final Terminal terminal;

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String name = output.toLowerCase(Locale.ROOT);
        require(name.endsWith(".png") || name.endsWith(".gif"), "-o needs a name that ends in .png or .gif");
        require(frames == null || name.endsWith(".gif"), "--frames needs a name that ends in .gif");
        requireWithin("--frames", frames, Export.MAX_FRAMES);
        requireWithin("--cell-size", cellSize, Export.MAX_SIDE);
        return new Batch(terminal, new PatternReader(), false).forEach(List.of(file), this::render);
    }

    private Optional<Report> render(Reading reading, Progress progress) throws IOException {
        OutputFile picture = new OutputFile(Path.of(output));
        picture.requireFolder();
        Moment start = reading.pattern().moment();
        Moment moment = Engine.automatic()
                .advance(start, generations, new RunWatcher(progress, start.generation() + generations));
        Export export = new Export(
                moment, Optional.empty(), given(cellSize), given(frames), dark ? Palette.DARK : Palette.LIGHT);
        picture.write(path -> export.write(path, done -> progress.tick(() -> Math.round(100 * done) + "% drawn")));
        return Optional.empty();
    }

    private void requireWithin(String option, @Nullable Integer value, int limit) {
        require(
                value == null || (value >= 1 && value <= limit),
                option + " must be from 1 to " + Counts.grouped(limit));
    }

    private void require(boolean met, String otherwise) {
        if (!met) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }

    private static OptionalInt given(@Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }
}
