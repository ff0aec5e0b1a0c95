package life.cli;

import java.util.List;
import java.util.Optional;
import life.analysis.SettlingSearch;
import life.core.Moment;
import life.format.PatternReader;
import life.text.Counts;
import picocli.CommandLine.Model.CommandSpec;

/** A command that looks a limited way into the future of each pattern. */
abstract class SearchCommand implements Command {

    private final Argument<List<String>> files = Argument.files("1..*");
    private final Argument<Long> limit = Argument.option(
            "--limit",
            "N",
            Counts::parse,
            "Look at most N generations ahead. The default is " + Counts.grouped(SettlingSearch.USUAL_LIMIT) + ".");
    private final Argument<Boolean> json = Argument.json();

    private final Terminal terminal;
    private final String summary;

    SearchCommand(Terminal terminal, String summary) {
        this.terminal = terminal;
        this.summary = summary;
    }

    abstract Report search(Moment start, long limit, Progress progress);

    @Override
    public final CommandSpec describe() {
        return Command.spec(summary, files, limit, json);
    }

    @Override
    public final int execute() {
        Batch.Job job = (reading, progress) ->
                Optional.of(search(reading.pattern().moment(), limit.or(SettlingSearch.USUAL_LIMIT), progress));
        return new Batch(terminal, new PatternReader(), json.or(false)).forEach(files.or(List.of()), job);
    }
}
