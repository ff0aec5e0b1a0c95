package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import life.core.Moment;
import life.engine.Engine;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code life run}: advances patterns, and converts them. */
@Command(name = "run", description = "Advance patterns, or convert one to another format.", sortOptions = false)
final class RunCommand implements Callable<Integer> {

    private static final String STANDARD_OUTPUT = "-";

    private enum EngineName {
        AUTO,
        TILE,
        HASH
    }

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = Batch.FILE_HELP)
    private List<String> files;

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Count.class,
            description = "Advance N generations from the file's own, such as 1000, 1e9 or 2^40. The default is 0.")
    private long generations;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description = "Replace the file's rule, and its grid if one is named, as in B36/S23:T100,60.")
    private @Nullable String rule;

    @Option(
            names = "--engine",
            paramLabel = "auto|tile|hash",
            description = "The default is auto, which chooses as it goes.")
    private EngineName engineName = EngineName.AUTO;

    @Option(
            names = "--every",
            paramLabel = "K",
            converter = Count.Positive.class,
            description = "Also print generation,population every K generations.")
    private long every;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Save the result as .rle, .mc, .cells or .lif, with .gz to pack it; - prints RLE.")
    private @Nullable String output;

    @Option(names = "--json", description = Batch.JSON_HELP)
    private boolean json;

    private final Terminal terminal;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return new Batch(terminal, reader(), json).forEach(files, job());
    }

    private PatternReader reader() {
        try {
            return rule == null ? new PatternReader() : new PatternReader().withRule(rule);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private Batch.Job job() {
        if (output == null) {
            return (reading, progress) -> reportOn(advance(reading, progress));
        }
        if (files.size() > 1) {
            throw new ParameterException(spec.commandLine(), "-o needs a single FILE");
        }
        if (output.equals(STANDARD_OUTPUT)) {
            return this::advanceAndPrint;
        }
        OutputFile file = new OutputFile(Path.of(output));
        Format format = Format.of(file.path())
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "-o needs a name that ends in .rle, .mc, .cells or .lif, or those and .gz"));
        return (reading, progress) -> advanceAndSave(reading, progress, file, format);
    }

    private Optional<Report> advanceAndPrint(Reading reading, Progress progress) {
        terminal.print(PatternWriter.toText(advance(reading, progress), Format.RLE));
        return Optional.empty();
    }

    private Optional<Report> advanceAndSave(Reading reading, Progress progress, OutputFile file, Format format)
            throws IOException {
        file.requireFolder();
        if (!reading.isWhole() && file.isSameAs(Path.of(files.get(0)))) {
            throw file.refusal("it holds more than would be written back; choose another name");
        }
        Pattern result = advance(reading, progress);
        file.write(path -> PatternWriter.write(result, path));
        format.losses(result).forEach(loss -> terminal.warn(file.path() + ": " + loss));
        return reportOn(result);
    }

    private Pattern advance(Reading reading, Progress progress) {
        Moment start = reading.pattern().moment();
        try (progress) {
            RunWatcher watcher = new RunWatcher(progress, start.generation() + generations, every, json);
            return new Pattern(
                    engine().advance(start, generations, watcher),
                    reading.pattern().description());
        }
    }

    private Engine engine() {
        return switch (engineName) {
            case AUTO -> Engine.automatic();
            case TILE -> Engine.tiles();
            case HASH -> Engine.hashLife();
        };
    }

    private static Optional<Report> reportOn(Pattern result) {
        return Optional.of(new RunReport(result.moment()));
    }
}
