package life.core.automaton;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Automaton;
import life.core.Rule;
import life.core.error.RefusalException;

/** Reads the name of any automaton that needs no rule file. */
public final class AutomatonNotation {

    /** The limit on a name, in characters. It is Golly's, and only custom neighbourhoods come near it. */
    private static final int MAX_LENGTH = 2000;

    private AutomatonNotation() {}

    /**
     * Reads a name without a grid suffix.
     *
     * @throws RefusalException with the reason alone, which does not repeat the name
     */
    public static Automaton parse(String text) {
        try {
            return isPlainBirthSurvival(text) ? Rule.parse(text) : read(text.replaceAll("(?U)\\s", ""));
        } catch (RefusalException refusal) {
            // Rule.parse quotes only its own part of the name. Its refusal's cause has the bare reason.
            Throwable reason = Objects.requireNonNullElse(refusal.getCause(), refusal);
            throw new RefusalException(String.valueOf(reason.getMessage()));
        }
    }

    /** Whether {@link #parse} reads the text. */
    public static boolean accepts(String text) {
        try {
            parse(text);
            return true;
        } catch (RefusalException refusal) {
            return false;
        }
    }

    /** Whether the text is more likely a notation, perhaps with a mistake in it, than the name of a rule file. */
    public static boolean looksLike(String text) {
        return match("|.*[/,].*|[bsrwg]?\\d.*|map.{6,}", text.strip()).isPresent();
    }

    /** Most files have such a rule. Reading it without regular expressions keeps start-up fast. */
    private static boolean isPlainBirthSurvival(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("BbSs012345678/".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return text.indexOf('/') == text.lastIndexOf('/');
    }

    private static Automaton read(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new RefusalException("it is past the limit of 2,000 characters");
        }
        return baseBefore("history", text)
                .<Automaton>map(base -> new HistoryRule(base, HistoryRule.HISTORY_STATES))
                .or(() -> baseBefore("super", text).map(base -> new HistoryRule(base, HistoryRule.SUPER_STATES)))
                .or(() -> baseBefore("investigator", text).map(InvestigatorRule::new))
                .or(() -> match("w(\\d{1,9})", text).map(found -> WolframRule.of(Integer.parseInt(found.group(1)))))
                .or(() -> LargerThanLifeNotation.parse(text))
                .or(() -> generations(text))
                .orElseGet(() -> Rule.parse(text));
    }

    private static Optional<SpelledRule> baseBefore(String suffix, String text) {
        return text.toLowerCase(Locale.ROOT).endsWith(suffix)
                ? Optional.of(SpelledRule.parse(text.substring(0, text.length() - suffix.length())))
                : Optional.empty();
    }

    /** The spellings are like MAP.../4, like 345/2/4V or B2/S345/C4, and like g4b2s345. */
    private static Optional<Automaton> generations(String text) {
        String states = "(?<states>\\d{1,9})";
        return match("(?<rule>map(?:.{86}|.{22}|.{6})=*)/" + states + "(?<shape>)", text)
                .or(() -> match("(?!map)(?<rule>[^/]*/[^/]*)/[cg]?" + states + "(?<shape>[vh]?)", text))
                .or(() -> match("g" + states + "/?(?<rule>[bs][\\d/bs].*)(?<shape>)", text))
                .map(found -> {
                    SpelledRule base = SpelledRule.parse(found.group("rule") + found.group("shape"));
                    int count = Integer.parseInt(found.group("states"));
                    // Golly refuses B0 here, but with two states the rule is an ordinary one.
                    return count == 2 && base.rule().backgroundAt(1) ? base.rule() : new GenerationsRule(base, count);
                });
    }

    static Optional<Matcher> match(String regex, String text) {
        return Optional.of(Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text))
                .filter(Matcher::matches);
    }
}
