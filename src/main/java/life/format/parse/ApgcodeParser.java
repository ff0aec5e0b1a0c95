package life.format.parse;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Board;
import life.core.error.RefusalException;

/** Decodes apgcodes. {@code Apgcode} describes the encoding. */
public final class ApgcodeParser {

    public static final int STRIP_HEIGHT = 5;

    /** Group 1 matches only if cells follow the prefix. */
    private static final Pattern PREFIX =
            Pattern.compile("(?i)(x[spq]\\d++_)|(?:ov|zz|methuselah|messless|megasized|yl\\d*+)_|pathological");

    private ApgcodeParser() {}

    public static boolean looksLike(String text) {
        String code = text.strip();
        return PREFIX.matcher(code).lookingAt() && code.matches("\\w++");
    }

    /** Throws {@link RefusalException} if the code is malformed or holds no cells. */
    public static Board decode(String apgcode) {
        String code = apgcode.strip().toLowerCase(Locale.ROOT);
        Matcher prefix = PREFIX.matcher(code);
        if (!prefix.lookingAt()) {
            throw refusal(apgcode, "it should start like xs4_, xp2_ or xq4_");
        }
        if (prefix.group(1) == null) {
            throw refusal(apgcode, "it names a kind of pattern and holds no cells");
        }
        if (prefix.end() == code.length()) {
            throw refusal(apgcode, "it has no cells after the prefix");
        }
        // Removing every well-formed token leaves the faults.
        String faults = code.substring(prefix.end()).replaceAll("y[0-9a-z]|[0-9a-xz]", "");
        if (!faults.isEmpty()) {
            String cause = faults.startsWith("y") ? " needs a digit after it" : " is not a digit or a letter";
            throw refusal(apgcode, Line.quote(faults.codePointAt(0)) + cause);
        }
        Board cells = decodeCells(code, prefix.end());
        if (code.startsWith("xs") && !prefix.group().equals("xs" + cells.population() + "_")) {
            throw refusal(apgcode, "it has " + cells.population() + " cells, which is not what its prefix says");
        }
        return cells;
    }

    private static Board decodeCells(String code, int start) {
        Board.Builder cells = Board.builder();
        long x = 0;
        long top = 0;
        for (int index = start; index < code.length(); index++) {
            switch (code.charAt(index)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4 + Character.digit(code.charAt(++index), Character.MAX_RADIX);
                case 'z' -> {
                    x = 0;
                    top += STRIP_HEIGHT;
                }
                default -> {
                    for (int column = Character.digit(code.charAt(index), 32); column != 0; column &= column - 1) {
                        cells.add(x, top + Integer.numberOfTrailingZeros(column));
                    }
                    x++;
                }
            }
        }
        return cells.build();
    }

    private static RefusalException refusal(String code, String cause) {
        return new RefusalException("apgcode " + Line.quote(code.strip()) + ": " + cause);
    }
}
