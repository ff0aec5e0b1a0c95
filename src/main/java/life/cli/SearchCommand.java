package life.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import life.core.Moment;
import life.format.PatternReader;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that looks a limited way into the future of each pattern. */
abstract class SearchCommand implements Callable<Integer> {

    @Parameters(arity = "1..*", paramLabel = "FILE", description = Batch.FILE_HELP)
    private List<String> files;

    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Count.class,
            description = "Look at most N generations ahead. The default is 100,000.")
    private long limit = 100_000;

    @Option(names = "--json", description = Batch.JSON_HELP)
    private boolean json;

    private final Terminal terminal;

    SearchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    abstract Report search(Moment start, long limit, Progress progress);

    @Override
    public final Integer call() {
        return new Batch(terminal, new PatternReader(), json)
                .forEach(
                        files,
                        (reading, progress) ->
                                Optional.of(search(reading.pattern().moment(), limit, progress)));
    }
}
