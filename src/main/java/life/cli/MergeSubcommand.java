package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import life.search.LockedResultFile;
import life.search.ResultFile;
import life.search.SearchResult;
import life.text.Failures;
import picocli.CommandLine.ExitCode;

/** {@code life merge}: adds up the results of searches over different ranges. */
final class MergeSubcommand extends Subcommand {

    private final Argument<List<String>> files =
            Argument.positional("RESULT.json", "1..*", "A result that 'life search' or 'life merge' saved.");
    private final ResultOutput output;

    MergeSubcommand(Terminal terminal) {
        super(terminal, "Add up the results of searches over different ranges.");
        output = new ResultOutput(
                terminal, "Save the merged result. A file is replaced only if the result includes all of it.");
        declare(files, output.file, output.type, output.json);
    }

    @Override
    int execute() throws IOException {
        List<Map.Entry<String, SearchResult>> results = new ArrayList<>();
        for (String file : files.or(List.of())) {
            results.add(Map.entry(file, Failures.naming(file, () -> ResultFile.read(Path.of(file)))));
        }
        SearchResult merged = SearchResult.merge(results);
        output.file.value().ifPresent(out -> {
            try (LockedResultFile file = new LockedResultFile(out.path())) {
                file.save(merged);
            } catch (IOException e) {
                throw out.refusal(Failures.describe(e));
            }
        });
        output.print(merged);
        return ExitCode.OK;
    }
}
