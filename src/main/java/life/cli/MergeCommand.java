package life.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import life.search.SearchResult;
import picocli.CommandLine.ExitCode;

/** {@code life merge}: adds up the results of searches over different ranges. */
final class MergeCommand extends Subcommand {

    private final Argument<List<String>> files =
            Argument.positional("RESULT.json", "1..*", "A result that 'life search' or 'life merge' saved.");
    private final ResultOutput output;

    MergeCommand(Terminal terminal) {
        super(terminal, "Add up the results of searches over different ranges.");
        output = new ResultOutput(terminal, "Save the merged result.");
        declare(files, output.file, output.json);
    }

    @Override
    int execute() {
        SearchResult merged = SearchResult.merge(files.or(List.of()).stream()
                .map(file -> Map.entry(file, ResultOutput.read(Path.of(file))))
                .toList());
        output.save(merged);
        output.print(merged);
        return ExitCode.OK;
    }
}
