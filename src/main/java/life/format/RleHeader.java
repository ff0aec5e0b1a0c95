package life.format;

import static life.format.Characters.consistsOf;
import static life.format.Characters.skip;

import java.io.IOException;
import java.util.Locale;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}. Pasting may have broken it in two or joined the cells on to it.
 *
 * @param width as the header claims it, or 0
 * @param height likewise
 */
record RleHeader(long width, long height, boolean present) {

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int LONGEST_SIZE = 18;

    static boolean startsAt(String line, int index) {
        int value = afterKey(line, index, 'x');
        if (value < 0) {
            return false;
        }
        int afterValue = skip(line, value, Lines.DIGITS + "-");
        int next = skip(line, afterValue, " ,;");
        return afterValue > value
                && (afterKey(line, next, 'y') >= 0
                        || line.substring(afterValue).strip().equals(","));
    }

    /** Where a header starts in the line, or -1. */
    static int indexIn(String line) {
        for (int index = 0; index < line.length(); index++) {
            if (startsAt(line, index)) {
                return index;
            }
        }
        return -1;
    }

    /** Takes the header if there is one, and gives its rule to the draft. */
    static RleHeader read(Text text, PatternBuilder draft) throws IOException {
        long width = 0;
        long height = 0;
        boolean present = false;
        while (text.skipBlanks()) {
            String line = text.peekLine();
            String key = line.substring(0, skip(line, 0, LETTERS)).toLowerCase(Locale.ROOT);
            int equals = skip(line, key.length(), " ");
            if (key.isEmpty()
                    || !line.startsWith(key.equals("rule") && line.startsWith(":", equals) ? ":" : "=", equals)) {
                break;
            }
            int start = skip(line, equals + 1, " ");
            int end = key.startsWith("rule") ? endOfRule(line, start) : endOfWord(line, start, " ,;");
            String value = line.substring(start, end);
            switch (key) {
                case "x" -> width = size(value, text);
                case "y" -> height = size(value, text);
                case "rule", "rules" -> draft.setRule(withoutFinalComma(value), text.line());
                default ->
                    draft.addNotice("The header's " + Characters.quoted(key) + " is not known, and was ignored.");
            }
            present = true;
            text.skip(draft.counted(line.substring(0, skip(line, end, " ,;"))));
        }
        return new RleHeader(width, height, present);
    }

    private static int afterKey(String line, int index, char key) {
        if (index >= line.length() || Character.toLowerCase(line.charAt(index)) != key) {
            return -1;
        }
        int equals = skip(line, index + 1, " ");
        return line.startsWith("=", equals) ? skip(line, equals + 1, " ") : -1;
    }

    /** A rule may have spaces and commas in it, so it runs on until a word that is cells, a comment or another key. */
    private static int endOfRule(String line, int start) {
        int end = endOfWord(line, start, " ");
        while (end < line.length()) {
            int next = skip(line, end, " ");
            int after = endOfWord(line, next, " ");
            String word = line.substring(next, after);
            boolean cells =
                    Characters.count(word, "$!") > 0 || (word.contains("o") && consistsOf(word, Lines.DIGITS + "bo"));
            if (cells || word.startsWith("#") || word.contains("=") || line.startsWith("=", skip(line, after, " "))) {
                break;
            }
            end = after;
        }
        return end;
    }

    private static int endOfWord(String line, int start, String separators) {
        int end = start;
        while (end < line.length() && separators.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private static String withoutFinalComma(String value) {
        String rule = value.strip();
        return rule.endsWith(",") || rule.endsWith(";") ? rule.substring(0, rule.length() - 1) : rule;
    }

    /** The size is only a hint, so one that is negative or enormous counts as not given. */
    private static long size(String value, Text text) throws PatternException {
        if (value.isEmpty() || !consistsOf(value, Lines.DIGITS + "-")) {
            throw text.error(Characters.quoted(value) + " is not a width or a height");
        }
        return value.contains("-") || value.length() > LONGEST_SIZE ? 0 : Long.parseLong(value);
    }
}
