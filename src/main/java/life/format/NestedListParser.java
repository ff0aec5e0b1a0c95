package life.format;

import static life.text.Failures.quote;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.concurrent.CancellationToken;

/**
 * Parses JSON, and arrays as Python, NumPy, C, Java and MATLAB write them. Gson reads the text, and each innermost list
 * becomes a line for {@link GridParser} or {@link CoordinateListParser}.
 */
final class NestedListParser {

    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.){0,1000}+\"|'[^']*+'";

    /** Group 1 is code before the list, such as "board = np.array(". */
    private static final Pattern START =
            Pattern.compile("(?i)((?:[^=\"]{1,100}= *+(?:new \\w++[\\[\\] ]*+|vec!)?)?(?:[\\w.]++\\((?=\\[))?)"
                    + "[\\[{(][\\[{( ]*+(?:$|[\"'#/]|(?:[-+]?[\\d.]++(?:e[-+]?\\d++)?|true|false)[,; }\\]]|[01]$)");

    /** Quoted text, or else a bracket (group 1 opens, group 2 closes) or the start of a comment (group 3). */
    private static final Pattern TOKEN = Pattern.compile(QUOTED + "|([\\[{(])|([\\]})])|(#|//|/\\*)");

    /** Quoted text (group 1), or else a place between two values that needs a comma. */
    private static final Pattern MISSING_COMMA =
            Pattern.compile("(" + QUOTED + ")|(?<=[\\w.\\]]) ++(?=[-+\\w.\\[])|(?<=\\])(?=\\[)");

    private final LineReader lines;
    private final PatternBuilder pattern;
    private final Line first;
    private final List<Line> rows = new ArrayList<>();
    private boolean hasPoints;
    private int depth;

    NestedListParser(LineReader lines, PatternBuilder pattern) throws IOException {
        this.lines = lines;
        this.pattern = pattern;
        first = Objects.requireNonNull(lines.next());
    }

    static boolean startsAt(Line line) {
        // "(1969, Conway) Glider" is a title.
        return START.matcher(line.text()).lookingAt() && !(line.startsWith("(") && LineClassifier.isProse(line));
    }

    ParsedCells parse() throws IOException {
        JsonReader json = new JsonReader(new StringReader(toJson(readListText())));
        json.setStrictness(Strictness.LENIENT);
        try {
            readValue(json, "");
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw first.error("more JSON follows the pattern");
            }
        } catch (MalformedJsonException | EOFException | JsonParseException malformed) {
            throw first.error("the list or JSON that starts here is malformed at " + quote(json.getPath()));
        }
        if (rows.isEmpty()) {
            throw first.error("it is not a pattern: the JSON has no list of rows or coordinates");
        }
        TypedTextReader.readTextBelow(InputFormat.NESTED_LIST, lines, pattern);
        lines.pushBack(rows);
        ParsedCells cells = hasPoints
                ? new Life10xParser(lines, pattern).parse()
                : CoordinateListParser.isList(rows)
                        ? CoordinateListParser.parse(lines, pattern)
                        : new GridParser(lines, pattern).parse();
        Line unread = lines.peek();
        if (unread != null) {
            throw unread.isNot("a row of cells or a pair of coordinates");
        }
        return cells;
    }

    /** Joins the lines up to the last closing bracket. Code round the list, and comments in it, become notes. */
    private String readListText() throws IOException {
        Matcher start = START.matcher(first.text());
        int codeLength = start.lookingAt() ? start.end(1) : 0;
        keepAsComment(first.text().substring(0, codeLength));
        StringBuilder list = new StringBuilder();
        appendListText(first.text().substring(codeLength), list);
        for (Line line; (line = lines.peekNonBlank()) != null && (depth > 0 || startsAt(line)); lines.next()) {
            appendListText(line.text(), list.append(line.isContinuation() ? "" : " "));
        }
        if (depth > 0) {
            throw first.error("a list is not closed, so the pattern has been cut short");
        }
        return list.toString();
    }

    /** Appends the line up to a comment or the last closing bracket, and keeps the rest of it as a note. */
    private void appendListText(String text, StringBuilder list) {
        int end = text.length();
        for (Matcher token = TOKEN.matcher(text); token.find() && token.start() < end; ) {
            if (token.group(1) != null) {
                depth++;
            } else if (token.group(3) != null) {
                end = token.start();
            } else if (token.group(2) != null
                    && --depth == 0
                    && !text.substring(token.end()).matches("[, ]*+[\\[{(].*")) {
                end = token.end();
            }
        }
        list.append(text, 0, end);
        keepAsComment(text.substring(end));
    }

    private void keepAsComment(String code) {
        if (!code.matches("[,;) ]*+")) {
            pattern.addComment(code.strip());
        }
    }

    /** Rewrites an array from a programming language as JSON. Text with keys in it is JSON already. */
    private static String toJson(String list) {
        if (list.contains(":") && !list.startsWith("(")) {
            return list;
        }
        String square = list.replaceAll("[{(]", "[").replaceAll("[})]", "]");
        String rowsSplit = square.contains("[[") ? square : square.replace(";", "],[");
        return "[" + MISSING_COMMA.matcher(rowsSplit).replaceAll(gap -> gap.group(1) == null ? "," : "$1") + "]";
    }

    /** Reads any JSON value. Of an object's members, one must be the list of cells, and the others give notes and the rule. */
    private void readValue(JsonReader json, String key) throws IOException {
        switch (json.peek()) {
            case BEGIN_OBJECT -> {
                for (json.beginObject(); json.hasNext(); ) {
                    readValue(json, key.isEmpty() ? json.nextName() : key + "." + json.nextName());
                }
                json.endObject();
            }
            case BEGIN_ARRAY -> readListMember(json, key);
            default -> readProperty(key, readScalar(json));
        }
    }

    private static String readScalar(JsonReader json) {
        JsonElement value = JsonParser.parseReader(json);
        return value.isJsonNull() ? "" : value.getAsString();
    }

    private void readListMember(JsonReader json, String key) throws IOException {
        int before = rows.size();
        readList(json);
        List<Line> added = rows.subList(before, rows.size());
        // A flat list is no grid, because nothing says where its rows end.
        boolean isFlat = added.size() == 1 && !hasPoints;
        if (!key.isEmpty() && (isFlat || added.stream().allMatch(LineClassifier::isProse))) {
            added.forEach(line -> pattern.addComment(key + ": " + line.text()));
            added.clear();
        } else if (before > 0) {
            throw first.error("the JSON has more than one list of cells, such as " + quote(key));
        }
    }

    private void readProperty(String key, String value) {
        switch (key.toLowerCase(Locale.ROOT)) {
            case "name", "title" -> pattern.addName(value);
            case "author" -> pattern.addAuthor(value);
            case "rule", "rules" ->
                NotesParser.setRuleOrKeep(value, Line.of(first.number(), key + ": " + value), pattern);
            default -> pattern.addComment(key + ": " + value);
        }
    }

    /** A list of cells is one row. In a list of longer strings, each string is a row. */
    private void readList(JsonReader json) throws IOException {
        CancellationToken.threadInterrupt().throwIfCancelled();
        List<String> values = new ArrayList<>();
        boolean hasStringRows = false;
        json.beginArray();
        while (json.hasNext()) {
            JsonToken token = json.peek();
            if (token == JsonToken.BEGIN_ARRAY) {
                readList(json);
            } else if (token == JsonToken.BEGIN_OBJECT) {
                readPoint(JsonParser.parseReader(json).getAsJsonObject());
            } else {
                String value = readScalar(json);
                hasStringRows |=
                        token == JsonToken.STRING && GridStyle.normalise(value).length() > 1;
                // Gson reports a trailing comma as a null.
                if (token != JsonToken.NULL || json.hasNext()) {
                    values.add(token == JsonToken.BOOLEAN ? GridStyle.normalise(value) : value);
                }
            }
        }
        json.endArray();
        for (String row : hasStringRows || values.isEmpty() ? values : List.of(String.join(",", values))) {
            rows.add(Line.of(first.number(), row));
        }
    }

    private void readPoint(JsonObject point) {
        JsonElement x = point.has("x") ? point.get("x") : point.get("col");
        JsonElement y = point.has("y") ? point.get("y") : point.get("row");
        if (x == null || y == null || point.size() > 2) {
            throw first.error("the JSON object " + quote(point.toString()) + " is not just a cell's x and y");
        }
        hasPoints = true;
        rows.add(Line.of(first.number(), x + "," + y));
    }
}
