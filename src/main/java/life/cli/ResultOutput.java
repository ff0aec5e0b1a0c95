package life.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import life.core.error.RefusalException;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;
import life.search.SoupRange;
import life.search.SoupSeries;
import life.text.Counts;
import life.text.Failures;

/** The options {@code -o} and {@code --json} of {@code search} and {@code merge}, and the output that they choose. */
final class ResultOutput {

    private static final int UNSETTLED_SHOWN = 10;

    final Argument<OutputFile> file;
    final Argument<Boolean> json = Argument.flag("--json", "Print the result as one line of JSON.");

    private final Terminal terminal;

    ResultOutput(Terminal terminal, String fileHelp) {
        this.terminal = terminal;
        this.file = Argument.option("-o --output", "OUT.json", ResultOutput::parseFile, fileHelp);
    }

    private static OutputFile parseFile(String text) {
        if (text.equals("-")) {
            throw new RefusalException("it must be a file; --json prints the same to standard output");
        }
        return new OutputFile(Path.of(text));
    }

    /** Reads a result. A failure is a refusal that names the file. */
    static SearchResult read(Path path) {
        try {
            return ResultFile.read(path);
        } catch (IOException e) {
            throw new RefusalException(path + ": " + Failures.describe(e), e);
        }
    }

    /** Saves the result, if a file was given. */
    void save(SearchResult result) {
        Optional<OutputFile> out = file.value();
        try {
            if (out.isPresent()) {
                out.get().requireFolder();
                out.get().write(path -> ResultFile.write(result, path));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void print(SearchResult result) {
        if (json.or(false)) {
            terminal.out().write((ResultFile.toJson(result) + "\n").getBytes(StandardCharsets.UTF_8));
        } else {
            printTables(result);
        }
        terminal.out().flush();
    }

    /** A find and the first soup that has it, such as {@code Pulsar (xp3_...) in soup:C1:k_abc12}. */
    static String describe(Find find, SoupSeries series) {
        String what = find.name() == null ? find.apgcode() : find.name() + " (" + find.apgcode() + ")";
        return what + " in " + series.soup(find.samples().get(0));
    }

    private void printTables(SearchResult result) {
        SoupSeries series = result.series();
        String ranges = result.ranges().stream().map(SoupRange::toString).collect(Collectors.joining("; "));
        println("%s %s%s, rule %s, symmetry %s, seed %s"
                .formatted(
                        Counts.grouped(result.soups()),
                        result.soups() == 1 ? "soup" : "soups",
                        ranges.isEmpty() ? "" : " (" + ranges + ")",
                        series.rule(),
                        series.symmetry(),
                        series.seed()));
        for (Find find : result.objects()) {
            println("%13s  %-24s %-28s %s"
                    .formatted(
                            Counts.grouped(find.count()),
                            Objects.requireNonNullElse(find.name(), ""),
                            find.apgcode(),
                            series.soup(find.samples().get(0))));
        }
        if (!result.longest().isEmpty()) {
            println("Longest-lived, in generations:");
        }
        for (Lifespan lifespan : result.longest()) {
            println("%13s  %s".formatted(Counts.grouped(lifespan.settled()), series.soup(lifespan.soup())));
        }
        printUnsettled(result.unsettled(), series);
    }

    private void printUnsettled(List<Long> soups, SoupSeries series) {
        if (!soups.isEmpty()) {
            println("Not seen to settle: " + Counts.grouped(soups.size())
                    + (soups.size() > UNSETTLED_SHOWN ? ", of which the first are" : ""));
        }
        soups.stream().limit(UNSETTLED_SHOWN).forEach(soup -> println(" ".repeat(15) + series.soup(soup)));
    }

    private void println(String line) {
        terminal.out().print(Terminal.printable(line) + "\n");
    }
}
