package life.format;

import static life.format.Characters.startsWithIgnoringCase;

import java.io.IOException;
import java.math.BigInteger;
import life.core.Moment;
import life.core.Point;
import life.core.tree.Quadtree;

/** Reads the lines that start with # or !, which mean much the same in every format that has them. */
final class CommentLineParser {

    private static final int LONGEST_NUMBER = 100;

    private CommentLineParser() {}

    /** Takes a line that starts with #. */
    static void read(Text text, PatternBuilder draft) throws IOException {
        int line = text.line();
        apply(text.readLine(), line, draft);
    }

    static void apply(String remark, int line, PatternBuilder draft) throws PatternException {
        String body = draft.counted(remark).substring(1);
        if (startsWithIgnoringCase(body, "CXRLE")) {
            readExtension(plain(body.substring("CXRLE".length())), line, draft);
            return;
        }
        boolean lettered = body.length() == 1 || (body.length() > 1 && Characters.plain(body.charAt(1)) == ' ');
        String rest = body.substring(Math.min(2, body.length()));
        switch (lettered ? Character.toUpperCase(body.charAt(0)) : ' ') {
            case 'C', 'D' -> draft.addComment(rest);
            case 'N' -> draft.addName(rest);
            case 'O' -> draft.addAuthor(rest);
            case 'R' -> readRule(plain(rest), line, draft);
            case 'P' -> {
                if (!isCorner(rest)) {
                    draft.addComment(rest);
                }
            }
            default -> readUnlettered(body, line, draft);
        }
    }

    /** Takes a line that starts with !. */
    static void readPlaintext(Text text, PatternBuilder draft) throws IOException {
        String body = draft.counted(text.readLine()).substring(1);
        if (startsWithIgnoringCase(body, "Name:")) {
            draft.addName(body.substring("Name:".length()));
        } else if (startsWithIgnoringCase(body, "Author:")) {
            draft.addAuthor(body.substring("Author:".length()));
        } else {
            draft.addComment(body.startsWith(" ") ? body.substring(1) : body);
        }
    }

    static void readGeneration(String digits, int line, PatternBuilder draft) throws PatternException {
        BigInteger generation = number(digits, line);
        if (generation.signum() < 0 || generation.compareTo(BigInteger.valueOf(Moment.MAX_GENERATION)) > 0) {
            throw PatternException.at(line, "generation " + generation + " is outside the limit of 0 to 10^18");
        }
        draft.setGeneration(generation.longValue());
    }

    /** Xlife gives a corner after #R or #P. Golly ignores it, and so the pattern lands in the same place here. */
    private static boolean isCorner(String text) {
        String numbers = text.strip();
        return Characters.consistsOf(numbers, Lines.DIGITS + "+- \t") && Characters.count(numbers, " \t") > 0;
    }

    private static void readRule(String rule, int line, PatternBuilder draft) {
        if (!isCorner(rule)) {
            draft.setRule(rule, line);
        }
    }

    /** The space after the letter may be missing, as in {@code #r23/36} and {@code #Cwords}. */
    private static void readUnlettered(String body, int line, PatternBuilder draft) {
        if (startsWithIgnoringCase(body, "R") && body.matches("(?i)r[bs]?\\d*/\\S*\\s*")) {
            draft.setRule(body.substring(1), line);
        } else {
            draft.addComment(body.startsWith("C") || body.startsWith(" ") ? body.substring(1) : body);
        }
    }

    /** Reads {@code Pos=x,y Gen=n}, either of which may be missing. */
    private static void readExtension(String fields, int line, PatternBuilder draft) throws PatternException {
        for (int equals = fields.indexOf('='); equals >= 0; equals = fields.indexOf('=', equals + 1)) {
            int key = equals;
            while (key > 0 && fields.charAt(key - 1) == ' ') {
                key--;
            }
            String value = fields.substring(equals + 1, Characters.skip(fields, equals + 1, Lines.DIGITS + "+-., "));
            if (fields.regionMatches(true, key - 3, "Pos", 0, 3)) {
                draft.setPosition(position(value, line));
            } else if (fields.regionMatches(true, key - 3, "Gen", 0, 3)) {
                readGeneration(value, line, draft);
            }
        }
    }

    private static Point position(String pair, int line) throws PatternException {
        String[] parts = pair.strip().split(",", -1);
        if (parts.length < 2 || (parts.length > 2 && !parts[2].isEmpty())) {
            throw PatternException.at(line, Characters.quoted(pair.strip()) + " is not a position such as Pos=-3,4");
        }
        return new Point(coordinate(parts[0], line), coordinate(parts[1], line));
    }

    private static long coordinate(String digits, int line) throws PatternException {
        BigInteger coordinate = number(digits, line);
        if (coordinate.abs().compareTo(BigInteger.valueOf(Quadtree.LIMIT + 1)) > 0) {
            throw PatternException.at(line, "the position " + coordinate + " is past " + Limits.COORDINATES);
        }
        return coordinate.longValue();
    }

    private static BigInteger number(String text, int line) throws PatternException {
        String digits = text.replace(",", "").strip();
        if (digits.length() > LONGEST_NUMBER) {
            throw PatternException.at(line, "a number is past the limit of " + LONGEST_NUMBER + " digits");
        }
        try {
            return new BigInteger(digits);
        } catch (NumberFormatException notANumber) {
            throw PatternException.at(line, Characters.quoted(digits) + " is not a whole number");
        }
    }

    /** The text with every kind of space made plain. */
    static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            plain.append((char) Characters.plain(text.charAt(i)));
        }
        return plain.toString().strip();
    }
}
