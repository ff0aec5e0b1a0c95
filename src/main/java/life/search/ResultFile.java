package life.search;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import life.core.Rule;
import life.core.error.RefusalException;
import life.io.AtomicFile;
import life.io.FileFailures;
import life.library.soup.Symmetry;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;

/** Reads and writes a {@link SearchResult} as one line of JSON. docs/stored-files.md describes the format. */
public final class ResultFile {

    private static final int FORMAT = 1;

    private ResultFile() {}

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
     * Creates or replaces a file atomically.
     *
     * @throws IOException with a message for the user that does not name the file
     */
    public static void write(SearchResult result, Path file) throws IOException {
        AtomicFile.write(file, toJson(result) + "\n");
    }

    public static String toJson(SearchResult result) {
        JsonObject json = new JsonObject();
        json.addProperty("format", FORMAT);
        json.addProperty("rule", result.series().rule().toString());
        json.addProperty("symmetry", result.series().symmetry().toString());
        json.addProperty("seed", result.series().seed());
        json.addProperty("soups", result.soups());
        JsonArray ranges = new JsonArray();
        result.ranges().forEach(range -> ranges.add(numbers(List.of(range.first(), range.last()))));
        json.add("ranges", ranges);
        json.add("objects", objects(result.objects(), ResultFile::toJson));
        json.add("longest", objects(result.longest(), ResultFile::toJson));
        json.add("unsettled", numbers(result.unsettled()));
        return json.toString();
    }

    private static JsonObject toJson(Find find) {
        JsonObject json = new JsonObject();
        json.addProperty("apgcode", find.apgcode());
        json.addProperty("name", find.name());
        json.addProperty("count", find.count());
        json.add("samples", numbers(find.samples()));
        return json;
    }

    private static JsonObject toJson(Lifespan lifespan) {
        JsonObject json = new JsonObject();
        json.addProperty("soup", lifespan.soup());
        json.addProperty("settled", lifespan.settled());
        return json;
    }

    private static <T> JsonArray objects(List<T> items, Function<T, JsonObject> toJson) {
        JsonArray array = new JsonArray();
        items.stream().map(toJson).forEach(array::add);
        return array;
    }

    private static JsonArray numbers(List<Long> numbers) {
        JsonArray array = new JsonArray();
        numbers.forEach(array::add);
        return array;
    }

    static SearchResult parse(String text) {
        ResultField json = ResultField.parse(text);
        long format = json.get("format").count();
        if (format != FORMAT) {
            throw new RefusalException("it is a search result of format " + format
                    + ", and this version of Life reads only format " + FORMAT);
        }
        SoupSeries series = new SoupSeries(
                Rule.parse(json.get("rule").text()),
                Symmetry.parse(json.get("symmetry").text()),
                json.get("seed").text());
        List<SoupRange> ranges = json.get("ranges").list(ResultFile::range);
        Function<ResultField, Long> soup = field -> soupIn(ranges, field);
        Tally tally = new Tally();
        tally.add(new SearchResult(
                series,
                ranges,
                json.get("objects").distinctList(field -> find(field, soup), Find::apgcode),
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

    private static Find find(ResultField field, Function<ResultField, Long> soup) {
        ResultField name = field.get("name");
        List<Long> samples = field.get("samples").distinctList(soup, Function.identity());
        field.get("samples").require(!samples.isEmpty(), "is empty");
        return new Find(
                field.get("apgcode").text(),
                name.isNull() ? null : name.text(),
                field.get("count").count(),
                samples);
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
