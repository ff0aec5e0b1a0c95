package life.core.rule;

import static life.core.error.RefusalException.require;

import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.MooreNeighbourhood;
import life.core.error.RefusalException;

/** Reads and writes two-state rules. */
final class RuleNotation {

    /** The limit on a rule string, in characters. The longest real rules have under 150. */
    private static final int MAX_LENGTH = 300;

    /** Two halves, each an optional B or S and then neighbour counts, with an optional separator between them. */
    private static final Pattern HALVES = Pattern.compile("([bs]?+)(\\d[^bs/_]*+|)([/_]?)([bs]?+)(\\d[^bs/_]*+|)");

    private static final Pattern COUNT_AND_LETTERS = Pattern.compile("(\\d)(\\D*)");

    private RuleNotation() {}

    static Rule parse(String text) {
        require(text.length() <= MAX_LENGTH, "it is past the limit of 300 characters");
        String rule = withoutSpaces(text);
        return read(rule.contains("/") ? rule : RuleNames.notationOf(rule).orElse(rule));
    }

    /** Reads the two-state part of a rule with more states. There a MAP keeps its spelling and its neighbourhood. */
    static Rule parseBase(String text) {
        if (!text.toLowerCase(Locale.ROOT).startsWith("map")) {
            return parse(text);
        }
        String data = text.substring("map".length()).replace("=", "");
        Rule rule = parse("MAP" + data + "==/2");
        NeighbourhoodType neighbourhood = Stream.of(NeighbourhoodType.values())
                .filter(type -> mapLength(type) == data.length())
                .findFirst()
                .orElseThrow();
        return new Rule(neighbourhood, rule::givesLife, "MAP" + data);
    }

    static String format(Rule rule) {
        Optional<String> counts = rule.neighbourhood().format(rule::givesLife);
        for (NeighbourhoodType other : NeighbourhoodType.values()) {
            counts = counts.or(() -> other.format(rule::givesLife));
        }
        return counts.or(() -> HenselNotation.format(rule)).orElseGet(() -> formatMap(rule));
    }

    static String withoutSpaces(String text) {
        return text.replaceAll("(?U)\\s", "");
    }

    private static Rule read(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        require(!lower.contains(":"), "the grid, from the ':' on, is not part of the rule here");
        if (lower.startsWith("map")) {
            return readMap(text.substring("map".length()));
        }
        NeighbourhoodType neighbourhood = lower.endsWith("v")
                ? NeighbourhoodType.VON_NEUMANN
                : lower.endsWith("h") ? NeighbourhoodType.HEXAGONAL : NeighbourhoodType.MOORE;
        String halves =
                lower.substring(0, lower.length() - neighbourhood.suffix().length());
        int lastSlash = halves.lastIndexOf('/');
        if (lastSlash > halves.indexOf('/')) {
            requireTwoStates(halves.substring(lastSlash + 1));
            return readHalves(halves.substring(0, lastSlash), neighbourhood);
        }
        return readHalves(halves, neighbourhood);
    }

    /** A Generations rule with two states is an ordinary one. */
    private static void requireTwoStates(String states) {
        require(states.matches("[cg]?\\d+"), "it has one '/' too many");
        require(states.matches("[cg]?2"), "it does not have two states");
    }

    private static Rule readHalves(String text, NeighbourhoodType neighbourhood) {
        Matcher halves = HALVES.matcher(text);
        require(halves.matches() && text.matches("(?s).*[bs/_].*"), "a two-state rule looks like B3/S23");
        String firstLetter = halves.group(1);
        String secondLetter = halves.group(4);
        require(firstLetter.isEmpty() || !firstLetter.equals(secondLetter), "it needs one B part and one S part");
        boolean birthFirst = firstLetter.equals("b") || secondLetter.equals("s");
        Predicate<MooreNeighbourhood> birth = readHalf(halves.group(birthFirst ? 2 : 5), neighbourhood);
        Predicate<MooreNeighbourhood> survival = readHalf(halves.group(birthFirst ? 5 : 2), neighbourhood);
        Predicate<MooreNeighbourhood> givesLife = cells -> (cells.isCentreAlive() ? survival : birth).test(cells);
        return neighbourhood == NeighbourhoodType.MOORE ? Rule.of(givesLife) : Rule.of(neighbourhood, givesLife);
    }

    /** Parses the B or the S half: neighbour counts, each optionally followed by Hensel letters, as in 2-a3. */
    private static Predicate<MooreNeighbourhood> readHalf(String half, NeighbourhoodType neighbourhood) {
        String[] lettersByCount = new String[neighbourhood.size() + 1];
        for (Matcher term = COUNT_AND_LETTERS.matcher(half); term.find(); ) {
            int count = Integer.parseInt(term.group(1));
            require(
                    count <= neighbourhood.size(),
                    "a cell has only " + neighbourhood.size() + " neighbours, not " + count);
            require(lettersByCount[count] == null, count + " is given twice");
            lettersByCount[count] = checkedLetters(term.group(2), count, neighbourhood);
        }
        return cells -> {
            String letters = lettersByCount[neighbourhood.count(cells)];
            return letters != null
                    && (letters.isEmpty()
                            || (letters.indexOf(HenselNotation.letter(cells)) >= 0) != letters.startsWith("-"));
        };
    }

    private static String checkedLetters(String letters, int count, NeighbourhoodType neighbourhood) {
        require(!letters.equals("-"), "'-' must be followed by letters");
        require(neighbourhood == NeighbourhoodType.MOORE || letters.isEmpty(), "letters cannot be used with V or H");
        require(letters.isEmpty() || count % 8 != 0, "0 and 8 take no letters");
        for (int i = letters.startsWith("-") ? 1 : 0; i < letters.length(); i++) {
            if (HenselNotation.letters(count).indexOf(letters.charAt(i)) < 0) {
                throw new RefusalException(
                        "only the letters " + HenselNotation.letters(count) + " can follow " + count);
            }
        }
        return letters;
    }

    /** Base64 data may contain '/', so a "/states" suffix is found from the data's length. */
    private static Rule readMap(String data) {
        for (NeighbourhoodType neighbourhood : NeighbourhoodType.values()) {
            int length = mapLength(neighbourhood);
            if (data.matches("[A-Za-z0-9+/]{" + length + "}(==)?(/[CcGg]?\\d{1,3})?")) {
                boolean hasStates = data.indexOf('/', length) >= 0;
                if (hasStates) {
                    requireTwoStates(data.substring(data.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT));
                }
                boolean isBottomRowFirst = neighbourhood == NeighbourhoodType.HEXAGONAL && !hasStates;
                byte[] table = Base64.getDecoder().decode(data.substring(0, length));
                return Rule.of(cells -> {
                    int index = neighbourhood.pack(cells);
                    int bit = isBottomRowFirst ? withOuterRowsSwapped(index) : index;
                    return (table[bit / 8] << (bit % 8) & 0x80) != 0;
                });
            }
        }
        throw new RefusalException("MAP takes 86, 22 or 6 characters of base64");
    }

    /** The characters in a MAP, which has a bit for each state of a cell and its neighbours, and 6 bits to a character. */
    private static int mapLength(NeighbourhoodType neighbourhood) {
        return ((2 << neighbourhood.size()) + 5) / 6;
    }

    /**
     * Golly and LifeViewer order a hexagonal MAP's cells as S SE, W C E, NW N if it names no number of states, and
     * otherwise in reading order.
     */
    private static int withOuterRowsSwapped(int index) {
        return (index & 0b11) << 5 | (index & 0b111_00) | index >> 5;
    }

    private static String formatMap(Rule rule) {
        byte[] table = new byte[MooreNeighbourhood.COUNT / 8];
        MooreNeighbourhood.all()
                .filter(rule::givesLife)
                .forEach(cells -> table[cells.bits() / 8] |= (byte) (0x80 >> (cells.bits() % 8)));
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
    }
}
