package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import life.core.Automaton;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Rule;
import life.core.automaton.GenerationsRule;
import life.core.automaton.HistoryRule;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.format.Reading;
import life.format.parse.Rulestring;
import life.text.Counts;

/** {@code life run}: advances patterns, and converts them. */
final class RunCommand extends FileCommand {

    private static final String STANDARD_OUTPUT = "-";

    private final Argument<Long> generations = Argument.generations(
            "Advance N generations from the file's own, such as 1000, 1e9 or 2^40. The default is 0.");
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

    RunCommand(Terminal terminal) {
        super(terminal, "Advance patterns, or convert one to another format.", "1..*");
        declare(files, generations, rule, ruleFolders, engine, every, output, json);
    }

    @Override
    int execute() {
        if (output.value().isPresent() && files.or(List.of()).size() > 1) {
            throw usageError("-o needs a single FILE");
        }
        return super.execute();
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) throws IOException {
        if (output.value().isEmpty()) {
            return Optional.of(report(advance(reading, progress).moment()));
        }
        String name = output.value().get();
        if (!name.equals(STANDARD_OUTPUT)) {
            return Optional.of(advanceAndSave(reading, progress, new OutputFile(Path.of(name))));
        }
        Pattern result = advance(reading, progress);
        terminal.out().print(PatternWriter.toText(result, Format.RLE));
        Format.RLE.losses(result).forEach(loss -> terminal.warn("standard output: " + loss));
        return Optional.empty();
    }

    private Report advanceAndSave(Reading reading, ProgressLine progress, OutputFile file) throws IOException {
        file.requireFolder();
        Format format = Format.of(file.path()).orElseThrow();
        if (file.isSourceOf(files.or(List.of()).get(0)) && !canRewrite(reading, format)) {
            throw file.refusal("it holds more than would be written back; choose another name");
        }
        Pattern result = advance(reading, progress);
        file.write(path -> PatternWriter.write(result, path));
        format.losses(result).forEach(loss -> terminal.warn(file.path() + ": " + loss));
        return report(result.moment());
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
                && (rule.value().isPresent() || format.losses(withoutCells).isEmpty());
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

    /** Under History and Super, the fields of the first release are about the living cells and their two-state rule. */
    private static Report report(Moment end) {
        Board all = end.board();
        Automaton automaton = all.automaton();
        boolean hasBase =
                automaton instanceof HistoryRule || (automaton instanceof GenerationsRule && automaton.states() == 2);
        Board board = hasBase ? all.living() : all;
        Optional<Box> bounds = board.bounds();
        return new Report(
                () -> "generation " + Counts.grouped(end.generation())
                        + ", population " + Counts.grouped(board.population())
                        + bounds.map(RunCommand::sizeAndPosition).orElse("")
                        + ", rule " + Rulestring.of(board),
                fields -> {
                    fields.name("rule").value(Rulestring.of(board));
                    fields.name("generation").value(end.generation());
                    fields.name("population").value(board.population());
                    writeBounds(bounds, fields.name("bounds"));
                    if (!(automaton instanceof Rule)) {
                        fields.name("automaton").value(Rulestring.of(all));
                        writeStates(all, fields.name("states"));
                    }
                });
    }

    private static void writeStates(Board board, JsonWriter value) throws IOException {
        value.beginObject();
        for (Map.Entry<Integer, Board> cells : board.cellsByState().entrySet()) {
            value.name(cells.getKey().toString()).value(cells.getValue().population());
        }
        value.endObject();
    }

    private static String sizeAndPosition(Box box) {
        return ", " + Counts.grouped(box.width()) + " × " + Counts.grouped(box.height()) + " at (" + box.x() + ", "
                + box.y() + ")";
    }

    private static void writeBounds(Optional<Box> bounds, JsonWriter value) throws IOException {
        if (bounds.isEmpty()) {
            value.nullValue();
            return;
        }
        Box box = bounds.get();
        value.beginObject();
        value.name("x").value(box.x()).name("y").value(box.y());
        value.name("width").value(box.width()).name("height").value(box.height());
        value.endObject();
    }
}
