package life.cli;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.analysis.ObjectType;
import life.core.error.RefusalException;
import life.library.PatternNames;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;
import life.search.SoupRange;
import life.search.SoupSeries;
import life.text.Counts;
import life.text.Failures;

/** The options {@code -o}, {@code --type} and {@code --json} of {@code search} and {@code merge}, and the output that they choose. */
final class ResultOutput {

    private static final int UNSETTLED_SHOWN = 10;

    final Argument<OutputFile> file;
    final Argument<Boolean> json = Argument.flag("--json", "Print the result as one line of JSON.");

    final Argument<ObjectType> type = Argument.option(
            "--type",
            "TYPE",
            ResultOutput::parseType,
            "List only one type of object: growing, spaceship, oscillator or still-life. The file and the JSON have all.");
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

    private static ObjectType parseType(String text) {
        return switch (text) {
            case "growing" -> ObjectType.GROWING;
            case "spaceship" -> ObjectType.SPACESHIP;
            case "oscillator" -> ObjectType.OSCILLATOR;
            case "still-life" -> ObjectType.STILL_LIFE;
            default -> throw new RefusalException("it must be growing, spaceship, oscillator or still-life");
        };
    }

    void print(SearchResult result) {
        if (json.or(false)) {
            terminal.print(ResultFile.toJson(result) + "\n");
        } else {
            printTables(result);
        }
        terminal.flush();
    }

    /** A find and the first soup that has it, such as {@code Pulsar (xp3_...) in soup:C1:k_abc12}. */
    static String describe(Find find, SoupSeries series) {
        String code = PatternNames.of(find.apgcode(), series.rule());
        String what = title(find).isEmpty() ? code : title(find) + " (" + code + ")";
        return what + " in " + series.name(find.samples().get(0));
    }

    /** Its name and its speed, as far as it has them. */
    private static String title(Find find) {
        if (find.type() == ObjectType.GROWING) {
            return Objects.requireNonNullElse(find.name(), "Growing object");
        }
        return Stream.concat(Stream.ofNullable(find.name()), find.speed().stream())
                .collect(Collectors.joining(", "));
    }

    private void printTables(SearchResult result) {
        SoupSeries series = result.series();
        String ranges = result.ranges().stream().map(SoupRange::toString).collect(Collectors.joining("; "));
        println("%s%s, rule %s, symmetry %s, seed %s"
                .formatted(
                        Counts.of(result.soups(), "soup"),
                        ranges.isEmpty() ? "" : " (" + ranges + ")",
                        series.rule(),
                        series.symmetry(),
                        series.seed()));
        List<Find> listed = result.objects().stream()
                .filter(find -> find.type() == type.or(find.type()))
                .sorted(Comparator.comparing(find -> !find.type().movesOrGrows()))
                .toList();
        for (Find find : listed) {
            println("%13s  %-38s %-28s %s"
                    .formatted(
                            Counts.grouped(find.count()),
                            title(find),
                            PatternNames.of(find.apgcode(), series.rule()),
                            series.name(find.samples().get(0))));
        }
        if (!result.longest().isEmpty()) {
            println("Longest-lived, in generations:");
        }
        for (Lifespan lifespan : result.longest()) {
            println("%13s  %s".formatted(Counts.grouped(lifespan.settled()), series.name(lifespan.soup())));
        }
        printUnsettled(result.unsettled(), series);
    }

    private void printUnsettled(List<Long> soups, SoupSeries series) {
        if (!soups.isEmpty()) {
            println("Not seen to settle: " + Counts.grouped(soups.size())
                    + (soups.size() > UNSETTLED_SHOWN ? ", of which the first are" : ""));
        }
        soups.stream().limit(UNSETTLED_SHOWN).forEach(soup -> println(" ".repeat(15) + series.name(soup)));
    }

    private void println(String line) {
        terminal.print(Failures.printable(line) + "\n");
    }
}
