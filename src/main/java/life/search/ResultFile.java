package life.search;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.ObjectType;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Rule;
import life.format.Apgcode;
import life.format.PatternException;
import life.format.rule.RuleFiles;
import life.io.FileFailures;
import life.library.soup.Symmetry;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;

/** Reads and writes a {@link SearchResult} as one line of JSON. docs/stored-files.md describes the format. */
public final class ResultFile {

    private static final int FORMAT = 1;

    /** The start of a JSON object with a field that only a result has. Its fields may have been sorted or indented. */
    private static final Pattern START = Pattern.compile("(?s)\uFEFF?\\s*\\{.*\"(seed|samples)\"\\s*:");

    private static final int START_BYTES = 4096;

    /** The fields of the file, in order. Gson writes the names of these components, and of those of the records within. */
    private record Fields(
            int format,
            String rule,
            String symmetry,
            String seed,
            long soups,
            List<List<Long>> ranges,
            List<Find> objects,
            List<Lifespan> longest,
            List<Long> unsettled) {}

    private ResultFile() {}

    /**
     * Whether a file starts as a result does, even if it is damaged, and not as a pattern in JSON. A pipe never counts,
     * because it can be read only once.
     */
    public static boolean isResult(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return START.matcher(new String(in.readNBytes(START_BYTES), StandardCharsets.UTF_8))
                    .lookingAt();
        } catch (IOException unreadable) {
            // Reading it as a pattern reports the cause.
            return false;
        }
    }

    /**
     * Reads a result, and checks that its parts agree.
     *
     * @throws IOException with a message for the user that does not name the file
     */
    public static SearchResult read(Path file) throws IOException {
        try {
            return parse(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw FileFailures.ofReading(e);
        } catch (RefusalException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Creates or replaces a file atomically, whatever it holds, unless a running search or merge saves to it.
     *
     * @throws IOException with a message for the user that does not name the file
     */
    public static void write(SearchResult result, Path file) throws IOException {
        try (LockedResultFile locked = new LockedResultFile(file)) {
            locked.overwrite(result);
        }
    }

    public static String toJson(SearchResult result) {
        SoupSeries series = result.series();
        Fields fields = new Fields(
                FORMAT,
                series.rule().toString(),
                series.symmetry().toString(),
                series.seed(),
                result.soups(),
                result.ranges().stream()
                        .map(range -> List.of(range.first(), range.last()))
                        .toList(),
                result.objects(),
                result.longest(),
                result.unsettled());
        return new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(fields);
    }

    static SearchResult parse(String text) {
        ResultField json = ResultField.parse(text);
        long format = json.get("format").count();
        if (format != FORMAT) {
            throw new RefusalException("it is a search result of format " + format
                    + ", and this version of Life reads only format " + FORMAT);
        }
        SoupSeries series = new SoupSeries(
                SoupSeries.requireTwoStates(
                        new RuleFiles(List.of()).resolve(json.get("rule").text())),
                Symmetry.parse(json.get("symmetry").text()),
                json.get("seed").text());
        List<SoupRange> ranges = json.get("ranges").list(ResultFile::range);
        Function<ResultField, Long> soup = field -> soupIn(ranges, field);
        Tally tally = new Tally();
        tally.add(new SearchResult(
                series,
                ranges,
                json.get("objects").distinctList(field -> find(field, soup, series.rule()), Find::apgcode),
                json.get("longest").distinctList(field -> lifespan(field, soup), Lifespan::soup),
                json.get("unsettled").distinctList(soup, Function.identity())));
        SearchResult result = tally.toResult(series);
        json.get("ranges").require(ranges.stream().mapToLong(SoupRange::size).sum() == result.soups(), "overlap");
        json.get("soups").require(json.get("soups").count() == result.soups(), "does not agree with the ranges");
        return result;
    }

    private static SoupRange range(ResultField field) {
        List<Long> ends = field.list(ResultField::count);
        field.require(ends.size() == 2 && ends.get(0) <= ends.get(1), "is not a first and a last soup");
        return new SoupRange(ends.get(0), ends.get(1));
    }

    private static Find find(ResultField field, Function<ResultField, Long> soup, Rule rule) {
        ResultField name = field.get("name");
        List<Long> samples = field.get("samples").distinctList(soup, Function.identity());
        field.get("samples").require(!samples.isEmpty(), "is empty");
        String apgcode = field.get("apgcode").text();
        Point move = displacement(apgcode, rule);
        return new Find(
                apgcode, name.isNull() ? null : name.text(), field.get("count").count(), samples, move.x(), move.y());
    }

    /** How far a spaceship moves in its period. A file need not say so, since the code holds the cells. */
    private static Point displacement(String apgcode, Rule rule) {
        if (ObjectType.of(apgcode) != ObjectType.SPACESHIP) {
            return new Point(0, 0);
        }
        try {
            Classification ship =
                    new Analysis().classify(new Moment(Apgcode.decode(apgcode).withAutomaton(rule), 0));
            return new Point(ship.dx(), ship.dy());
        } catch (PatternException e) {
            throw new RefusalException("the search result is damaged: " + e.getMessage(), e);
        }
    }

    private static Lifespan lifespan(ResultField field, Function<ResultField, Long> soup) {
        return new Lifespan(soup.apply(field.get("soup")), field.get("settled").count());
    }

    private static long soupIn(List<SoupRange> ranges, ResultField field) {
        long soup = field.count();
        field.require(
                ranges.stream().anyMatch(range -> range.first() <= soup && soup <= range.last()),
                "is outside the ranges");
        return soup;
    }
}
