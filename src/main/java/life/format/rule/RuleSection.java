package life.format.rule;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A part of a rule file, from a line such as {@code @TABLE} up to the next such line.
 *
 * @param name in upper case, with its {@code @}; empty for any text above the first section
 * @param firstLine the number of the section's first line in the file
 * @param written the section's lines as they are in the file, with its heading
 */
record RuleSection(String name, int firstLine, List<String> written) {

    /** A heading starts in column 1. Pasted text may be indented, so a line with only a known heading counts too. */
    private static final Pattern HEADING =
            Pattern.compile("(?i)@.*|\\h+@(?:TABLE|TREE|COLORS|NAMES|ICONS)\\h*", Pattern.DOTALL);

    private static final Pattern SPACES = Pattern.compile("\\h+");

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x00\\x1A]");
    private static final Pattern LINE_ENDING = Pattern.compile("\\r\\r\\n|\\R");

    static Stream<String> lines(String text) {
        return LINE_ENDING.splitAsStream(text);
    }

    static List<RuleSection> split(String text, int firstLine) {
        List<RuleSection> sections = new ArrayList<>(List.of(new RuleSection("", firstLine, new ArrayList<>())));
        int number = firstLine;
        for (String line : lines(text).toList()) {
            if (HEADING.matcher(line).matches()) {
                String name = plain(line).split(" ", 2)[0].toUpperCase(Locale.ROOT);
                sections.add(new RuleSection(name, number, new ArrayList<>()));
            }
            sections.get(sections.size() - 1).written.add(line);
            number++;
        }
        return sections;
    }

    /** Whether the heading's line holds its name and nothing else. */
    boolean hasExactHeading() {
        return written.get(0).stripTrailing().equals(name);
    }

    RuleLine heading() {
        return line(0);
    }

    /** The lines below the heading that are not blank or comments. Each run of spaces and tabs becomes one space. */
    List<RuleLine> body() {
        return IntStream.range(1, written.size())
                .mapToObj(this::line)
                .filter(line -> !line.text().isEmpty())
                .toList();
    }

    String text() {
        return written.stream().map(line -> line.stripTrailing() + "\n").collect(joining());
    }

    private RuleLine line(int index) {
        return new RuleLine(firstLine + index, plain(written.get(index)));
    }

    private static String plain(String line) {
        String visible = INVISIBLE.matcher(line.split("#", 2)[0]).replaceAll("");
        return SPACES.matcher(visible).replaceAll(" ").strip();
    }
}
