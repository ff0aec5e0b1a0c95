package life.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.Point;
import life.format.PatternLabel.Track;

/**
 * The labels in a pattern's comments, which LifeViewer writes as {@code [[ LABEL x y zoom "text" ]]}. A change gives new
 * comments, in which all else is as it was. A label is named by its index in {@link #list}.
 */
public final class Labels {
    /** It keeps a label's line well below the length at which a saved comment is split. */
    public static final int MAX_LENGTH = 200;

    private static final String NUMBER = "[-+]?(?:\\d{1,19}(?:\\.\\d{0,19})?|\\.\\d{1,19})(?:/[1-9]\\d{0,8})?(?!\\S)";

    /** Quoted text and COLOR LABEL are matched only so that they are not taken for commands. */
    private static final Pattern COMMAND =
            Pattern.compile("""
            %1$s | (?<!\\S) (?:
                COLOU?R \\s++ LABEL (?!\\S)
              | LABEL \\s++ (?<cell> %2$s \\s++ %2$s ) \\s++ (?<zoom> %2$s ) \\s++ (?: FIXED \\s++ )? (?<text> %1$s )
              | LABEL (?<setting> T | TRACK | ZOOMRANGE ) \\s++ (?: (?<values> %2$s \\s++ %2$s ) | ALL | FIXED | OFF )
            )
            """.formatted(LifeViewerScript.QUOTED, NUMBER), Pattern.COMMENTS);

    /** The invisible word joiner. After a character that LifeViewer would act on, it makes that character plain text. */
    private static final String ESCAPE = "\u2060";

    /** LifeViewer's zoom is from 1:32 to 64:1. Unless told otherwise, it hides a label at a quarter of its zoom. */
    private static final long FURTHEST_ZOOM = 32;

    private static final long CLOSEST_ZOOM = 64;
    private static final int ZOOM_RANGE = 4;

    /** The indexes in the comments of a command, of its coordinates, and of its quoted text, which ends it. */
    private record CommandSpan(int start, int cellStart, int cellEnd, int textStart, int end) {}

    private final Description description;
    private final String comments;
    private final List<PatternLabel> labels = new ArrayList<>();
    private final List<CommandSpan> spans = new ArrayList<>();

    /** The two numbers of each setting that is in force while the script is read, such as those of LABELTRACK. */
    private final Map<String, List<BigDecimal>> settings = new HashMap<>();

    public Labels(Description description) {
        this.description = description;
        this.comments = String.join("\n", description.comments());
        Matcher command = COMMAND.matcher(comments);
        for (Matcher section = LifeViewerScript.SECTION.matcher(comments); section.find(); ) {
            for (command.region(section.start(), section.end()); command.find(); ) {
                read(command);
            }
        }
    }

    public Description description() {
        return description;
    }

    public List<PatternLabel> list() {
        return Collections.unmodifiableList(labels);
    }

    /**
     * Adds a label for a view with so many pixels per cell. It gets index 0: it goes above any script, so that no setting
     * for other labels applies to it.
     */
    public Description with(Point cell, double zoom, String text) {
        long written =
                zoom >= 1 ? Math.min(CLOSEST_ZOOM, Math.round(zoom)) : -Math.min(FURTHEST_ZOOM, Math.round(1 / zoom));
        Matcher script = LifeViewerScript.SECTION.matcher(comments);
        List<String> lines = new ArrayList<>(comments.lines().toList());
        int line = script.find()
                ? (int) comments.substring(0, script.start() + 1).lines().count() - 1
                : lines.size();
        lines.add(line, "[[ LABEL " + cell.x() + " " + cell.y() + " " + written + " " + quoted(text) + " ]]");
        return withComments(lines.stream());
    }

    public Description withText(int index, String text) {
        return replaced(spans.get(index).textStart, spans.get(index).end, quoted(text));
    }

    public Description moved(int index, long dx, long dy) {
        Point cell = labels.get(index).cell().plus(dx, dy);
        return replaced(spans.get(index).cellStart, spans.get(index).cellEnd, cell.x() + " " + cell.y());
    }

    public Description without(int index) {
        Description rest = replaced(spans.get(index).start, spans.get(index).end, "");
        return withComments(rest.comments().stream().filter(line -> !line.matches("\\s*\\[\\[\\s+]]\\s*")));
    }

    private void read(Matcher command) {
        if (command.group("setting") != null) {
            settings.remove(command.group("setting"));
            if (command.group("values") != null) {
                settings.put(command.group("setting"), numbers(command.group("values")));
            }
        } else if (command.group("text") != null) {
            List<BigDecimal> cell = numbers(command.group("cell"));
            List<BigDecimal> range = settings.get("ZOOMRANGE");
            labels.add(new PatternLabel(
                    new Point(rounded(cell.get(0)), rounded(cell.get(1))),
                    unquoted(command.group("text")),
                    range == null ? zoomOf(number(command.group("zoom"))) / ZOOM_RANGE : zoomOf(range.get(0)),
                    track()));
            spans.add(new CommandSpan(
                    command.start(), command.start("cell"), command.end("cell"), command.start("text"), command.end()));
        }
    }

    private Track track() {
        List<BigDecimal> time = settings.getOrDefault("T", numbers("0 " + Long.MAX_VALUE));
        List<BigDecimal> speed = settings.getOrDefault("TRACK", numbers("0 0"));
        return new Track(
                rounded(time.get(0)),
                rounded(time.get(1)),
                speed.get(0).doubleValue(),
                speed.get(1).doubleValue());
    }

    private Description replaced(int start, int end, String text) {
        return withComments((comments.substring(0, start) + text + comments.substring(end)).lines());
    }

    private Description withComments(Stream<String> lines) {
        return new Description(description.name(), description.author(), lines.toList());
    }

    /** Quotes end the text, # starts a variable, brackets and backticks end a script or a code block, and \n breaks the line. */
    private static String quoted(String text) {
        String plain = text.strip().replaceAll("[\"#\\\\\\[\\]<`]", "$0" + ESCAPE);
        return '"' + plain.replaceAll("\\R", "\\\\n").replaceAll("\\p{Cc}", " ") + '"';
    }

    private static String unquoted(String text) {
        return text.replaceAll("^\"|\"\\z", "")
                .replace('\n', ' ')
                .replace("\\n", "\n")
                .replace("##", "#")
                .replace(ESCAPE, "");
    }

    /** A zoom of -4 means 1:4. */
    private static double zoomOf(BigDecimal zoom) {
        return zoom.signum() < 0 ? -1 / zoom.doubleValue() : zoom.doubleValue();
    }

    private static List<BigDecimal> numbers(String text) {
        return Arrays.stream(text.split("\\s+")).map(Labels::number).toList();
    }

    /** A decimal, or a fraction such as -1/4. */
    private static BigDecimal number(String text) {
        return Arrays.stream(text.split("/"))
                .map(BigDecimal::new)
                .reduce((above, below) -> above.divide(below, MathContext.DECIMAL128))
                .orElseThrow();
    }

    private static long rounded(BigDecimal number) {
        return number.setScale(0, RoundingMode.HALF_UP).longValue();
    }
}
