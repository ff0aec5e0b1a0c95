package life.format.parse;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.format.common.Excerpts;
import life.format.input.Line;
import life.format.input.LineReader;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}. In pasted text it may be split in two, or have the cells joined to it.
 *
 * @param width as the header states it, or 0
 * @param height as the header states it, or 0
 */
record RleHeader(long width, long height, boolean isPresent) {

    static final Pattern START = Pattern.compile("(?i)x *+= *+[-\\d]++(?:[ ,;]*+y *+=| *+,$)");

    /** A rule may contain spaces and commas. It ends before a word that is cells, a comment or another key. */
    private static final String RULE_VALUE =
            "\\S*+(?: ++(?![^ $!=]*+ *+=|[^ $!]*+[$!]|#|[\\db]*+o[\\dbo]*+(?!\\S))\\S++){0,50}";

    private static final Pattern FIELD = Pattern.compile(
            "(?:(?i:r|rules?) *+=|(?i:rule) *+:) *+(?<rule>RULE)[ ,;]*+|(?<key>[a-zA-Z]++) *+= *+(?<value>[^ ,;]*+)[ ,;]*+"
                    .replace("RULE", RULE_VALUE));

    /** Consumes the header if there is one, and sets the pattern's rule from it. */
    static RleHeader read(LineReader lines, PatternBuilder pattern) throws IOException {
        long width = 0;
        long height = 0;
        boolean isPresent = false;
        for (Line line = lines.peekNonBlank(); line != null; line = lines.peekNonBlank()) {
            Matcher field = FIELD.matcher(line.text());
            if (!field.lookingAt()) {
                break;
            }
            String key = field.group("key");
            switch (key == null ? "rule" : key.toLowerCase(Locale.ROOT)) {
                case "x" -> width = parseSize(field.group("value"), line);
                case "y" -> height = parseSize(field.group("value"), line);
                case "rule" -> pattern.setRule(withoutFinalSeparator(field.group("rule")), line);
                default -> pattern.addNotice("The header's " + Excerpts.quote(field.group()) + " was ignored.");
            }
            isPresent = true;
            lines.token().throwIfCancelled();
            lines.next();
            lines.pushBack(line.from(field.end()));
        }
        return new RleHeader(width, height, isPresent);
    }

    private static String withoutFinalSeparator(String rule) {
        return rule.endsWith(",") || rule.endsWith(";") ? rule.substring(0, rule.length() - 1) : rule;
    }

    /** The size is only a hint, so a negative one counts as not given. */
    private static long parseSize(String value, Line line) {
        return Math.max(0, line.parseNumber(value));
    }
}
