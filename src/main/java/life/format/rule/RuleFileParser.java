package life.format.rule;

import static life.text.Failures.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.error.RefusalException;
import life.core.rule.AutomatonNotation;
import life.core.rule.RuleFile;
import life.text.Failures;
import org.apache.commons.io.FilenameUtils;

/** Parses a rule file: its first table or tree, its colours and its state names. Other sections are skipped. */
final class RuleFileParser {

    private static final int MAX_LINES = 200_000;

    private static final List<String> STYLE_SECTIONS = List.of("@COLORS", "@NAMES");

    private final List<RuleSection> sections;

    /** {@code firstLine} is the number that errors give to the text's first line. */
    RuleFileParser(String text, int firstLine) {
        if (text.length() > RuleFiles.MAX_LENGTH || RuleSection.lines(text).count() > MAX_LINES) {
            throw new RefusalException("it is past the limit of 200,000 lines or 10,000,000 characters for a rule");
        }
        sections = new ArrayList<>(RuleSection.split(text, firstLine));
    }

    /** Parses a file. One that ends in .table or .tree holds that section without its heading. */
    static RuleFileParser ofFile(String fileName, String text) {
        String heading = "@" + FilenameUtils.getExtension(fileName).toUpperCase(Locale.ROOT);
        RuleFileParser whole = new RuleFileParser(text, 1);
        return heading.equals("@RULE") || whole.hasTransitions() ? whole : new RuleFileParser(heading + "\n" + text, 0);
    }

    /** The name after {@code @RULE}, if there is one. */
    Optional<String> statedName() {
        return all("@RULE")
                .findFirst()
                .map(section -> section.heading().text().split(" ", 3))
                .filter(words -> words.length > 1)
                .map(words -> words[1]);
    }

    /** False for a file that only gives colours or names to a rule that is defined elsewhere. */
    boolean hasTransitions() {
        return transitions().isPresent();
    }

    /** Takes the colours and the names from the other file, if this one has none. */
    void inheritStyle(RuleFileParser other) {
        for (String name : STYLE_SECTIONS) {
            if (find(name).isEmpty()) {
                other.find(name).ifPresent(sections::add);
            }
        }
    }

    /** Replaces the colours and the names with those that the other file has. */
    void restyle(RuleFileParser other) {
        sections.removeIf(section -> STYLE_SECTIONS.contains(section.name())
                && other.find(section.name()).isPresent());
        inheritStyle(other);
    }

    /** Whether the two files' tables or trees have the same lines, apart from comments. */
    boolean hasTransitionsOf(RuleFileParser other) {
        return transitionLines().equals(other.transitionLines());
    }

    private List<String> transitionLines() {
        return body("@TABLE", "@TREE").stream().map(RuleLine::text).toList();
    }

    RuleFile parse(String fileName) {
        // A pattern's header keeps letters, digits and ASCII symbols, except the symbols that would end the name there.
        String name = fileName.replaceAll("[^\\p{L}\\p{N}\\p{Punct}]|[#,;=$!`<\\[]", "_");
        if (AutomatonNotation.builtIn(name).isPresent()) {
            throw new RefusalException(quote(name) + " is a built-in rule; give the rule file another name");
        }
        RuleSection section = transitions().orElseThrow(() -> new RefusalException("it has no @TABLE and no @TREE"));
        RuleFile.Transitions parsed =
                section.name().equals("@TREE") ? TreeParser.parse(section) : TableParser.parse(section);
        return new RuleFile(name, parsed, text(name), colours(parsed.states()), stateNames(parsed.states()));
    }

    /** The whole file, opened by an {@code @RULE} line with the name that it was found by. */
    String text(String name) {
        StringBuilder text = new StringBuilder("@RULE " + name + "\n");
        for (int i = 0; i < sections.size(); i++) {
            String section = sections.get(i).text();
            // Section 0 is any text above the first heading.
            boolean isOpening = i == 1 && sections.get(i).name().equals("@RULE");
            text.append(section, isOpening ? section.indexOf('\n') + 1 : 0, section.length());
        }
        return text.toString().stripTrailing() + "\n";
    }

    /** A line is a state and its red, green and blue, or two colours for a gradient. As in Golly, others are skipped. */
    private Map<Integer, Integer> colours(int states) {
        Map<Integer, Integer> colours = new HashMap<>();
        for (RuleLine line : body("@COLORS")) {
            int[] numbers = Stream.of(line.text().split("[ ,]+", 7))
                    .takeWhile(RuleLine::isNumber)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (numbers.length >= 6) {
                for (int state = 1; state < states; state++) {
                    colours.put(state, mix(numbers, 0, 3, (state - 1.0) / Math.max(1, states - 2)));
                }
            } else if (numbers.length >= 4 && numbers[0] < states) {
                colours.put(numbers[0], mix(numbers, 1, 1, 0));
            }
        }
        return colours;
    }

    /** The colour that lies a fraction of the way between the two whose red values are at these indices. */
    private static int mix(int[] numbers, int from, int to, double fraction) {
        int rgb = 0;
        for (int i = 0; i < 3; i++) {
            long value = Math.round(numbers[from + i] + fraction * (numbers[to + i] - numbers[from + i]));
            rgb = rgb << 8 | (int) Math.min(value, 255);
        }
        return rgb;
    }

    private Map<Integer, String> stateNames(int states) {
        Map<Integer, String> names = new HashMap<>();
        for (RuleLine line : body("@NAMES")) {
            String[] parts = line.text().split(" ", 2);
            if (parts.length == 2 && RuleLine.isNumber(parts[0]) && Integer.parseInt(parts[0]) < states) {
                names.put(Integer.parseInt(parts[0]), Failures.printable(parts[1]));
            }
        }
        return names;
    }

    private Optional<RuleSection> transitions() {
        return find("@TABLE", "@TREE");
    }

    private List<RuleLine> body(String... names) {
        return find(names).map(RuleSection::body).orElse(List.of());
    }

    /** Golly skips a heading such as "@TABLE old", and people disable sections so. Life uses one only as a last resort. */
    private Optional<RuleSection> find(String... names) {
        return all(names)
                .filter(RuleSection::hasExactHeading)
                .findFirst()
                .or(() -> all(names).findFirst());
    }

    private Stream<RuleSection> all(String... names) {
        return sections.stream().filter(section -> List.of(names).contains(section.name()));
    }
}
