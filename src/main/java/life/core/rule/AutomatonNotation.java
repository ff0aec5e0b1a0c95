package life.core.rule;

import static life.core.rule.RuleNotation.withoutSpaces;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.error.RefusalException;

/**
 * Reads any rule that needs no rule file. The spelling alone decides the family, and only that family's parser runs, so
 * a mistake is explained in its terms.
 */
public final class AutomatonNotation {

    /** The limit on a name, in characters. It is Golly's, and only custom neighbourhoods come near it. */
    private static final int MAX_LENGTH = 2000;

    private static final String BASE_AND_SUFFIX = "(?<base>.*)(?<suffix>history|super|investigator)";

    /** The families, each with a loose pattern that also matches its mistakes. The first that matches decides. */
    private enum NotationFamily {
        SUFFIXED(BASE_AND_SUFFIX),
        WOLFRAM("w\\d{1,9}"),
        MAP("map.{6,}"),
        LARGER_THAN_LIFE("(g\\d+)?r\\d+([,b].*)?|\\d+,.*"),
        GENERATIONS("g\\d.*|.*/.*/.*"),
        TWO_STATE("[bs]{0,2}\\d.*|.*/.*");

        private final String spelling;

        NotationFamily(String spelling) {
            this.spelling = spelling;
        }

        static Optional<NotationFamily> of(String text) {
            return Stream.of(values())
                    .filter(family -> match(family.spelling, text).isPresent())
                    .findFirst();
        }
    }

    private AutomatonNotation() {}

    /**
     * Reads a notation or a common name, without a grid suffix.
     *
     * @throws RefusalException with the reason alone, which does not repeat the text
     */
    public static Automaton parse(String text) {
        if (isPlainBirthSurvival(text)) {
            return Rule.parse(text);
        }
        if (text.length() > MAX_LENGTH) {
            throw new RefusalException("it is past the limit of 2,000 characters");
        }
        String rule = notationOf(withoutSpaces(text));
        return switch (NotationFamily.of(rule).orElse(NotationFamily.TWO_STATE)) {
            case SUFFIXED -> suffixed(rule);
            case WOLFRAM -> WolframRule.of(Integer.parseInt(rule.substring(1)));
            case MAP -> map(rule);
            case LARGER_THAN_LIFE -> LargerThanLifeNotation.parse(rule);
            case GENERATIONS -> generations(rule);
            case TWO_STATE -> Rule.parse(rule);
        };
    }

    /**
     * The rule, if the text is a correct notation. Any other text may be the name of a rule file, even a common name or
     * a notation that Life cannot run, such as W31. As in Golly, Life is the one name that counts as a notation.
     */
    public static Optional<Automaton> builtIn(String text) {
        try {
            return isPlainBirthSurvival(text) || !isCommonName(text) ? Optional.of(parse(text)) : Optional.empty();
        } catch (RefusalException notANotation) {
            return Optional.empty();
        }
    }

    /** Whether the text is a common name, or is spelled like some family's notation, perhaps with a mistake. */
    public static boolean recognises(String text) {
        return text.isBlank()
                || text.length() > MAX_LENGTH
                || NotationFamily.of(notationOf(withoutSuffix(text))).isPresent();
    }

    private static boolean isCommonName(String text) {
        String base = withoutSuffix(text);
        return !base.equalsIgnoreCase("Life") && RuleNames.notationOf(base).isPresent();
    }

    /** Most files have a rule such as B3/S23. Knowing it at once saves compiling each family's pattern at start-up. */
    private static boolean isPlainBirthSurvival(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("BbSs012345678/".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return text.indexOf('/') == text.lastIndexOf('/');
    }

    private static Automaton suffixed(String text) {
        Matcher parts = match(BASE_AND_SUFFIX, text).orElseThrow();
        Rule base = RuleNotation.parseBase(parts.group("base"));
        return switch (parts.group("suffix").toLowerCase(Locale.ROOT)) {
            case "history" -> new HistoryRule(base, HistoryRule.HISTORY_STATES);
            case "super" -> new HistoryRule(base, HistoryRule.SUPER_STATES);
            default -> new InvestigatorRule(base);
        };
    }

    /** Base64 data may contain '/', so a number of states is found from the data's length. */
    private static Automaton map(String text) {
        return match("(?<rule>map(?:.{86}|.{22}|.{6})=*)/[cg]?(?<states>\\d{1,9})", text)
                .map(parts -> withStates(parts.group("rule"), parts.group("states")))
                .orElseGet(() -> Rule.parse(text));
    }

    private static Automaton generations(String text) {
        return match("(?<rule>[^/]*/[^/]*)/[cg]?(?<states>\\d{1,9})(?<shape>[vh]?)", text)
                .or(() -> match("g(?<states>\\d{1,9})/?(?<rule>[bs][^/]*/?[^/]*)(?<shape>)", text))
                .map(parts -> withStates(parts.group("rule") + parts.group("shape"), parts.group("states")))
                .orElseThrow(() -> new RefusalException(
                        "a Generations rule looks like 345/2/4 or g4b2s345, and a two-state rule like B3/S23"));
    }

    /**
     * With a count of 2, two kinds of rule are read as a plain {@link Rule}: one with B0, which Generations refuses, and
     * a MAP, which Life writes with "/2" in some Macrocell files.
     */
    private static Automaton withStates(String rule, String count) {
        Rule base = RuleNotation.parseBase(rule);
        int states = Integer.parseInt(count);
        return states == 2 && (base.spelling().startsWith("MAP") || base.backgroundAt(1))
                ? Rule.parse(base.toString())
                : new GenerationsRule(base, states);
    }

    private static String notationOf(String text) {
        return RuleNames.notationOf(text).orElse(text);
    }

    private static String withoutSuffix(String text) {
        String rule = withoutSpaces(text);
        return match(BASE_AND_SUFFIX, rule).map(parts -> parts.group("base")).orElse(rule);
    }

    static Optional<Matcher> match(String regex, String text) {
        return Optional.of(Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text))
                .filter(Matcher::matches);
    }
}
