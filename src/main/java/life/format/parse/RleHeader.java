package life.format.parse;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import life.concurrent.CancellationToken;
import life.format.common.Excerpts;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}. In pasted text it may be split in two, or have the cells joined to it.
 * A usual header is parsed without regular expressions, to keep start-up fast.
 *
 * @param width as the header states it, or 0
 * @param height as the header states it, or 0
 */
record RleHeader(long width, long height, boolean isPresent) {

    private static final String SEPARATORS = " ,;";

    /** A rule may contain spaces and commas. It ends before a word that is another key, cells or a comment. */
    private static final String END_OF_RULE = "(?<! ) ++(?=[^ $!=]*+ *+=|[^ $!]*+[$!]|#|[\\db]*+o[\\dbo]*+(?!\\S))";

    /** Whether the line has, at this index, "x = 3, y =" or a final "x = 3,". */
    static boolean startsAt(Line line, int index) {
        int width = indexOfValue(line, index, "x");
        int end = width < 0 ? width : line.skip(width, "-0123456789");
        return end > width
                && (indexOfValue(line, line.skip(end, SEPARATORS), "y") >= 0
                        || line.from(end).text().equals(","));
    }

    /** If the key and an equals sign are at this index, returns the index of the value. Otherwise returns -1. */
    static int indexOfValue(Line line, int index, String key) {
        boolean hasKey = line.text().regionMatches(true, index, key, 0, key.length());
        int sign = hasKey ? line.skip(index + key.length(), " ") : -1;
        return line.text().startsWith("=", sign) ? line.skip(sign + 1, " ") : -1;
    }

    /** Consumes the header if there is one, and sets the pattern's rule from it. */
    static RleHeader read(LineReader lines, PatternBuilder pattern) throws IOException {
        long width = 0;
        long height = 0;
        boolean isPresent = false;
        for (Line line = lines.peekNonBlank(); line != null; line = lines.peekNonBlank()) {
            int keyEnd = line.skip(0, LineClassifier.LETTERS);
            int sign = line.skip(keyEnd, " ");
            String key = line.text().substring(0, keyEnd).toLowerCase(Locale.ROOT);
            boolean hasSign = line.text().startsWith("=", sign)
                    || (key.equals("rule") && line.text().startsWith(":", sign));
            if (key.isEmpty() || !hasSign) {
                break;
            }
            Line rest = line.from(sign + 1);
            String value = rest.text().replace(',', ' ').replace(';', ' ').split(" ", 2)[0];
            // The size is only a hint, so a negative one counts as not given.
            switch (key) {
                case "x" -> width = Math.max(0, line.parseNumber(value));
                case "y" -> height = Math.max(0, line.parseNumber(value));
                case "r", "rule", "rules" -> {
                    value = rest.text().contains(" ") ? rest.text().split(END_OF_RULE, 2)[0] : rest.text();
                    boolean hasSeparator = value.endsWith(",") || value.endsWith(";");
                    pattern.setRule(hasSeparator ? value.substring(0, value.length() - 1) : value, line);
                }
                default -> pattern.addNotice("The header's " + Excerpts.quote(key + " = " + value) + " was ignored.");
            }
            isPresent = true;
            CancellationToken.THREAD_INTERRUPT.throwIfCancelled();
            lines.next();
            lines.pushBack(List.of(rest.from(rest.skip(value.length(), SEPARATORS))));
        }
        return new RleHeader(width, height, isPresent);
    }
}
