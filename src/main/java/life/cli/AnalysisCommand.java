package life.cli;

import java.util.List;
import java.util.Optional;
import life.analysis.SettlingSearch;
import life.core.Moment;
import life.format.PatternReader;
import life.text.Counts;
import picocli.CommandLine.Model.CommandSpec;

/** The options and the file loop that {@code identify} and {@code census} share. */
abstract class AnalysisCommand implements Subcommand {

    private final Argument<List<String>> files = Argument.files("1..*");
    private final Argument<Long> limit = Argument.option(
            "--limit",
            "N",
            Counts::parse,
            "Look at most N generations ahead. The default is " + Counts.grouped(SettlingSearch.DEFAULT_LIMIT) + ".");
    private final Argument<PatternReader> reader = Argument.rule();
    private final Argument<Boolean> json = Argument.json();

    private final Terminal terminal;
    private final String summary;

    AnalysisCommand(Terminal terminal, String summary) {
        this.terminal = terminal;
        this.summary = summary;
    }

    /** Analyses one pattern, running it for at most {@code limit} generations. */
    abstract Report analyse(Moment start, long limit, ProgressLine progress);

    @Override
    public final CommandSpec describe() {
        return Subcommand.spec(summary, files, limit, reader, json);
    }

    @Override
    public final int execute() {
        FileBatch.FileTask task = (reading, progress) ->
                Optional.of(analyse(reading.pattern().moment(), limit.or(SettlingSearch.DEFAULT_LIMIT), progress));
        return new FileBatch(terminal, reader.or(new PatternReader()), json.or(false))
                .forEach(files.or(List.of()), task);
    }
}
