package life.core;

import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes rule strings. */
final class RuleNotation {

    private static final Pattern MAP = Pattern.compile("(?i:map)([A-Za-z0-9+/]*)=*(/\\d+)?");
    private static final Pattern HALVES = Pattern.compile("([bs]?)(\\d[^bs/_]*|)([/_]?)([bs]?)(\\d[^bs/_]*|)");
    private static final Pattern GENERATIONS = Pattern.compile("([^/]*/[^/]*)/[cg]?(\\d+)([vh]?)");
    private static final Pattern TERM = Pattern.compile("(\\d)(-?)([^\\d]*)");

    private RuleNotation() {}

    static Rule parse(String text) {
        try {
            return NamedRule.titled(text).map(NamedRule::rule).orElseGet(() -> read(text.replaceAll("\\s", "")));
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException("rule '" + text.strip() + "': " + refusal.getMessage(), refusal);
        }
    }

    static String format(Rule rule) {
        for (Counting counting : Counting.values()) {
            Optional<String> spelling = counting.spelling(rule);
            if (spelling.isPresent()) {
                return spelling.get();
            }
        }
        return Hensel.spelling(rule).orElseGet(() -> formatMap(rule));
    }

    private static Rule read(String text) {
        Matcher map = MAP.matcher(text);
        if (map.matches()) {
            return readMap(map.group(1));
        }
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher generations = GENERATIONS.matcher(lower);
        if (generations.matches() && generations.group(2).equals("2")) {
            return read(generations.group(1) + generations.group(3));
        }
        require(
                !generations.matches() && !lower.matches("g\\d+b.*"),
                "multi-state Generations rules are not supported");
        require(!lower.matches("r\\d+,.*"), "Larger than Life rules are not supported");
        require(!lower.matches("w\\d+"), "one-dimensional rules are not supported");
        require(!lower.isEmpty(), "a rule looks like B3/S23");
        Counting counting =
                lower.endsWith("v") ? Counting.VON_NEUMANN : lower.endsWith("h") ? Counting.HEXAGONAL : Counting.MOORE;
        return readHalves(lower.substring(0, lower.length() - counting.suffix().length()), counting);
    }

    private static Rule readHalves(String text, Counting counting) {
        Matcher halves = HALVES.matcher(text);
        require(
                halves.matches() && !(halves.group(1) + halves.group(3) + halves.group(4)).isEmpty(),
                "it is neither a two-state rule like B3/S23 nor the name of one; multi-state rules are not supported");
        String firstLetter = halves.group(1);
        String secondLetter = halves.group(4);
        require(firstLetter.isEmpty() || !firstLetter.equals(secondLetter), "it needs one B part and one S part");
        boolean birthFirst = firstLetter.equals("b") || secondLetter.equals("s");
        Predicate<MooreNeighbourhood> birth = readHalf(halves.group(birthFirst ? 2 : 5), counting);
        Predicate<MooreNeighbourhood> survival = readHalf(halves.group(birthFirst ? 5 : 2), counting);
        return Rule.of(cells -> (cells.isCentreAlive() ? survival : birth).test(cells));
    }

    private static Predicate<MooreNeighbourhood> readHalf(String text, Counting counting) {
        String[] terms = new String[counting.size() + 1];
        for (Matcher term = TERM.matcher(text); term.find(); ) {
            int count = Integer.parseInt(term.group(1));
            String letters = term.group(3);
            require(count <= counting.size(), "a cell has only " + counting.size() + " neighbours, not " + count);
            require(terms[count] == null || (terms[count] + letters).isEmpty(), count + " is given twice");
            require(term.group(2).isEmpty() || !letters.isEmpty(), "'-' must be followed by letters");
            require(counting == Counting.MOORE || letters.isEmpty(), "letters cannot be used with V or H");
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                require(Hensel.letters(count).indexOf(letter) >= 0, "'" + letter + "' is not a shape of " + count);
            }
            terms[count] = term.group(2) + letters;
        }
        return cells -> {
            String term = terms[counting.count(cells)];
            return term != null
                    && (term.isEmpty() || (term.indexOf(Hensel.letter(cells)) >= 0) != term.startsWith("-"));
        };
    }

    private static Rule readMap(String data) {
        for (Counting counting : Counting.values()) {
            int length = ((2 << counting.size()) + 5) / 6;
            if (data.length() == length || (data.length() == length + 2 && data.endsWith("/2"))) {
                byte[] table = Base64.getDecoder().decode(data.substring(0, length));
                return Rule.of(cells -> (table[counting.pack(cells) / 8] << (counting.pack(cells) % 8) & 0x80) != 0);
            }
        }
        require(!data.matches(".*/\\d+"), "multi-state Generations rules are not supported");
        throw new IllegalArgumentException("MAP takes 86, 22 or 6 characters, not " + data.length());
    }

    private static String formatMap(Rule rule) {
        byte[] table = new byte[MooreNeighbourhood.COUNT / 8];
        MooreNeighbourhood.all()
                .filter(rule::givesLife)
                .forEach(cells -> table[cells.bits() / 8] |= (byte) (0x80 >> (cells.bits() % 8)));
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
    }

    private static void require(boolean holds, String reason) {
        if (!holds) {
            throw new IllegalArgumentException(reason);
        }
    }
}
