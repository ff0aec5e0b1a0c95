package life.core;

import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import life.core.error.RefusalException;

/** Parses and formats rule strings. B/S rules are parsed without regular expressions, to keep start-up fast. */
final class RuleNotation {

    /** The limit on a rule string, in characters. The longest real rules have under 150. */
    private static final int MAX_LENGTH = 300;

    private static final String GENERATIONS = "multi-state Generations rules are not supported";
    private static final String UNKNOWN =
            "it is neither a two-state rule like B3/S23 nor the name of one; multi-state rules are not supported";

    private RuleNotation() {}

    static Rule parse(String text) {
        try {
            require(text.length() <= MAX_LENGTH, "it is past the limit of 300 characters");
            String rule = withoutSpaces(text);
            return read(rule.contains("/") ? rule : RuleNames.notationOf(rule).orElse(rule));
        } catch (RefusalException refusal) {
            throw refusal("rule", text, refusal);
        }
    }

    static String format(Rule rule) {
        for (NeighbourhoodType neighbourhood : NeighbourhoodType.values()) {
            Optional<String> notation = neighbourhood.format(rule);
            if (notation.isPresent()) {
                return notation.get();
            }
        }
        return HenselNotation.format(rule).orElseGet(() -> formatMap(rule));
    }

    static String withoutSpaces(String text) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (!Character.isWhitespace(character) && !Character.isSpaceChar(character)) {
                kept.append(character);
            }
        }
        return kept.toString();
    }

    static void require(boolean holds, String reason) {
        if (!holds) {
            throw new RefusalException(reason);
        }
    }

    /** Puts the refused text, shortened and without control characters, in front of the reason. */
    static RefusalException refusal(String subject, String text, RefusalException reason) {
        String shown = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH / 3) + "..." : text.strip();
        String message = subject + " '" + shown + "': " + reason.getMessage();
        return new RefusalException(message.replaceAll("\\p{Cc}", "?"), reason);
    }

    private static Rule read(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        require(!lower.isEmpty(), "a rule looks like B3/S23");
        require(!lower.contains(":"), "the grid, from the ':' on, is not part of the rule here");
        if (lower.startsWith("map")) {
            return readMap(text.substring("map".length()));
        }
        if (lower.length() > 1 && isDigit(lower.charAt(1))) {
            require(!lower.startsWith("g"), GENERATIONS);
            require(!lower.startsWith("r"), "Larger than Life rules are not supported");
            require(!lower.startsWith("w"), "one-dimensional rules are not supported");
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
        require(states.matches("[cg]?2"), GENERATIONS);
    }

    private static Rule readHalves(String text, NeighbourhoodType neighbourhood) {
        int end = endOfHalf(text);
        boolean separated = text.startsWith("/", end) || text.startsWith("_", end);
        String first = text.substring(0, end);
        String second = text.substring(separated ? end + 1 : end);
        require(isHalf(first) && isHalf(second) && endOfHalf(second) == second.length(), UNKNOWN);
        require(separated || startsWithBOrS(first) || startsWithBOrS(second), "a rule looks like B3/S23");
        require(
                !(startsWithBOrS(first) && startsWithBOrS(second) && first.charAt(0) == second.charAt(0)),
                "it needs one B part and one S part");
        boolean birthFirst = first.startsWith("b") || second.startsWith("s");
        Predicate<MooreNeighbourhood> birth = readHalf(birthFirst ? first : second, neighbourhood);
        Predicate<MooreNeighbourhood> survival = readHalf(birthFirst ? second : first, neighbourhood);
        return Rule.of(cells -> (cells.isCentreAlive() ? survival : birth).test(cells));
    }

    private static int endOfHalf(String text) {
        int end = startsWithBOrS(text) ? 1 : 0;
        while (end < text.length() && "bs/_".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private static boolean startsWithBOrS(String half) {
        return half.startsWith("b") || half.startsWith("s");
    }

    private static boolean isHalf(String text) {
        int first = startsWithBOrS(text) ? 1 : 0;
        return first == text.length() || isDigit(text.charAt(first));
    }

    /** Parses the B or the S half: neighbour counts, each optionally followed by Hensel letters, as in 2-a3. */
    private static Predicate<MooreNeighbourhood> readHalf(String half, NeighbourhoodType neighbourhood) {
        String[] lettersByCount = new String[neighbourhood.size() + 1];
        int start = startsWithBOrS(half) ? 1 : 0;
        while (start < half.length()) {
            int count = half.charAt(start) - '0';
            int end = start + 1;
            while (end < half.length() && !isDigit(half.charAt(end))) {
                end++;
            }
            if (count > neighbourhood.size()) {
                throw new RefusalException("a cell has only " + neighbourhood.size() + " neighbours, not " + count);
            }
            if (lettersByCount[count] != null) {
                throw new RefusalException(count + " is given twice");
            }
            lettersByCount[count] = checkedLetters(half.substring(start + 1, end), count, neighbourhood);
            start = end;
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
        for (int i = letters.startsWith("-") ? 1 : 0; i < letters.length(); i++) {
            if (HenselNotation.letters(count).indexOf(letters.charAt(i)) < 0) {
                throw new RefusalException("'" + letters.charAt(i) + "' is not a shape of " + count);
            }
        }
        return letters;
    }

    /** Base64 data may contain '/', so a "/states" suffix is found from the data's length. */
    private static Rule readMap(String data) {
        for (NeighbourhoodType neighbourhood : NeighbourhoodType.values()) {
            int length = ((2 << neighbourhood.size()) + 5) / 6;
            if (data.matches("[A-Za-z0-9+/]{" + length + "}(==)?(/\\d{1,3})?")) {
                if (data.indexOf('/', length) >= 0) {
                    requireTwoStates(data.substring(data.lastIndexOf('/') + 1));
                }
                byte[] table = Base64.getDecoder().decode(data.substring(0, length));
                return Rule.of(
                        cells -> (table[neighbourhood.pack(cells) / 8] << (neighbourhood.pack(cells) % 8) & 0x80) != 0);
            }
        }
        throw new RefusalException("MAP takes 86, 22 or 6 characters of base64, and has " + data.length());
    }

    private static String formatMap(Rule rule) {
        byte[] table = new byte[MooreNeighbourhood.COUNT / 8];
        MooreNeighbourhood.all()
                .filter(rule::givesLife)
                .forEach(cells -> table[cells.bits() / 8] |= (byte) (0x80 >> (cells.bits() % 8)));
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
