package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import life.core.Moment;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import picocli.CommandLine.Model.CommandSpec;

/** {@code life run}: advances patterns, and converts them. */
final class RunCommand implements Subcommand {

    private static final String STANDARD_OUTPUT = "-";

    private final Argument<List<String>> files = Argument.files("1..*");
    private final Argument<Long> generations = Argument.generations(
            "Advance N generations from the file's own, such as 1000, 1e9 or 2^40. The default is 0.");
    private final Argument<PatternReader> reader = Argument.rule();
    private final Argument<Supplier<Engine>> engine = Argument.option(
            "--engine",
            "NAME",
            RunCommand::engineNamed,
            "tile, hash, or auto, which is the default and chooses as it goes.");
    private final Argument<Long> every = Argument.positive(
            "--every", "K", Moment.MAX_GENERATION, "Also print generation,population every K generations.");
    private final Argument<String> output = Argument.option(
            "-o --output",
            "OUT",
            RunCommand::outputNamed,
            "Save the result as .rle, .mc, .cells or .lif, with .gz to compress it; - prints RLE.");
    private final Argument<Boolean> json = Argument.json();

    private final Terminal terminal;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public CommandSpec describe() {
        return Subcommand.spec(
                "Advance patterns, or convert one to another format.",
                files,
                generations,
                reader,
                engine,
                every,
                output,
                json);
    }

    @Override
    public int execute() {
        FileBatch batch = new FileBatch(terminal, reader.or(new PatternReader()), json.or(false));
        List<String> inputs = files.or(List.of());
        if (output.value().isEmpty()) {
            return batch.forEach(inputs, (reading, progress) -> reportOn(advance(reading, progress)));
        }
        UsageException.require(inputs.size() == 1, "-o needs a single FILE");
        String name = output.value().get();
        return batch.forEach(
                inputs,
                name.equals(STANDARD_OUTPUT)
                        ? this::advanceAndPrint
                        : (reading, progress) -> advanceAndSave(reading, progress, new OutputFile(Path.of(name))));
    }

    private Optional<Report> advanceAndPrint(Reading reading, ProgressLine progress) {
        Pattern result = advance(reading, progress);
        terminal.print(PatternWriter.toText(result, Format.RLE));
        Format.RLE.losses(result).forEach(loss -> terminal.warn("standard output: " + loss));
        return Optional.empty();
    }

    private Optional<Report> advanceAndSave(Reading reading, ProgressLine progress, OutputFile file)
            throws IOException {
        file.requireFolder();
        Format format = Format.of(file.path()).orElseThrow();
        if (file.isSourceOf(files.or(List.of()).get(0)) && !canRewrite(reading, format)) {
            throw file.refusal("it holds more than would be written back; choose another name");
        }
        Pattern result = advance(reading, progress);
        file.write(path -> PatternWriter.write(result, path));
        format.losses(result).forEach(loss -> terminal.warn(file.path() + ": " + loss));
        return reportOn(result);
    }

    /**
     * Whether a file can be replaced by what was read from it without losing anything. If its content is not in the
     * format that its name says, saving converts it. That is safe only if reading gave no notices and the new format
     * holds the whole pattern.
     */
    private boolean canRewrite(Reading reading, Format format) {
        Pattern pattern = reading.pattern();
        if (!reading.format().equals(Optional.of(format))) {
            return reading.isWhole()
                    && reading.notices().isEmpty()
                    && format.losses(pattern).isEmpty();
        }
        // The cells fit their own format, but a comment may have given a rule that is not written back, as !Rule: does.
        Pattern withoutCells = new Pattern(pattern.moment().with(pattern.board().cleared()), pattern.description());
        return reading.isWhole()
                && (reader.value().isPresent() || format.losses(withoutCells).isEmpty());
    }

    private Pattern advance(Reading reading, ProgressLine progress) {
        Moment start = reading.pattern().moment();
        long count = generations.or(0L);
        try (progress) {
            RunWatcher watcher = new RunWatcher(progress, start.generation() + count, every.or(0L), json.or(false));
            Moment end = engine.or(Engine::automatic).get().advance(start, count, watcher);
            return new Pattern(end, reading.pattern().description());
        }
    }

    private static Supplier<Engine> engineNamed(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "auto" -> Engine::automatic;
            case "tile" -> Engine::tiles;
            case "hash" -> Engine::hashLife;
            default -> throw new RefusalException("'" + name + "' is not auto, tile or hash");
        };
    }

    private static String outputNamed(String name) {
        if (!name.equals(STANDARD_OUTPUT) && Format.of(Path.of(name)).isEmpty()) {
            throw new RefusalException("the name must end in .rle, .mc, .cells or .lif, or in one of those and .gz");
        }
        return name;
    }

    private static Optional<Report> reportOn(Pattern result) {
        return Optional.of(new RunReport(result.moment()));
    }
}
