package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.cli.FileSubcommand.Report;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternWriter;
import life.format.Reading;
import life.format.rule.RuleFiles;
import life.text.Counts;

/** A subcommand that makes a board from the pattern that it reads. It reports on that board, and can save it. */
abstract class BoardSubcommand extends FileSubcommand {

    static final String STANDARD_OUTPUT = "-";

    final Argument<String> output = outputArgument();

    BoardSubcommand(Terminal terminal, String summary, Argument<List<String>> files) {
        super(terminal, summary, files);
    }

    abstract Pattern resultFor(Reading reading, ProgressLine progress) throws IOException;

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) throws IOException {
        if (output.value().isEmpty()) {
            return Optional.of(report(resultFor(reading, progress).moment()));
        }
        String name = output.value().get();
        if (!name.equals(STANDARD_OUTPUT)) {
            return Optional.of(save(reading, progress, new OutputFile(Path.of(name))));
        }
        Pattern result = resultFor(reading, progress);
        terminal.print(PatternWriter.toText(result, Format.RLE));
        Format.RLE.losses(result).forEach(loss -> terminal.warn("standard output: " + loss));
        return Optional.empty();
    }

    private Report save(Reading reading, ProgressLine progress, OutputFile file) throws IOException {
        file.requireFolder();
        Format format = Format.of(file.path()).orElseThrow();
        List<String> arguments = files.or(List.of());
        if (file.isSourceOf(arguments.get(arguments.size() - 1)) && !canRewrite(reading, format)) {
            throw file.refusal("it holds more than would be written back; choose another name");
        }
        Pattern result = resultFor(reading, progress);
        file.save(result, terminal);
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
        // The cells came from this format, so they fit it. The rule may not, except in Macrocell: plain text can give
        // one in a comment such as "!Rule:", which is not written back.
        Pattern withoutCells = new Pattern(pattern.moment().with(pattern.board().cleared()), pattern.description());
        return reading.isWhole()
                && (rule.value().isPresent()
                        || format == Format.MACROCELL
                        || format.losses(withoutCells).isEmpty());
    }

    static Argument<String> outputArgument() {
        return Argument.option(
                "-o --output",
                "OUT",
                BoardSubcommand::outputNamed,
                "Save the result as .rle, .mc, .cells or .lif, with .gz to compress it; - prints RLE.");
    }

    private static String outputNamed(String name) {
        if (!name.equals(STANDARD_OUTPUT) && Format.of(Path.of(name)).isEmpty()) {
            throw new RefusalException("the name must end in .rle, .mc, .cells or .lif, or in one of those and .gz");
        }
        return name;
    }

    /**
     * Under a History, Super or two-state Generations rule, the population, the bounds and the rule describe only the
     * living cells and the underlying two-state rule. The JSON fields "automaton" and "states" describe the whole board.
     */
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
                        + bounds.map(BoardSubcommand::sizeAndPosition).orElse("")
                        + ", rule " + RuleFiles.rulestringOf(board),
                fields -> {
                    fields.name("rule").value(RuleFiles.rulestringOf(board));
                    fields.name("generation").value(end.generation());
                    fields.name("population").value(board.population());
                    writeBounds(bounds, fields.name("bounds"));
                    if (!(automaton instanceof Rule)) {
                        fields.name("automaton").value(RuleFiles.rulestringOf(all));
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
