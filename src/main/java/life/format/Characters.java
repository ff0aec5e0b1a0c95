package life.format;

import java.nio.charset.Charset;

/** What single characters mean to a parser, and how a message shows them. */
final class Characters {

    private static final int END_OF_DOS_FILE = 0x1A;
    private static final int LONGEST_QUOTE = 100;

    private Characters() {}

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** Whether it is a letter, but not one that pictures and runs of cells are drawn with. */
    static boolean isWordLetter(int character) {
        return character > '9' && Character.isLetter(character) && "OoXxb".indexOf(character) < 0;
    }

    /** A byte of Latin-1, where Windows puts quotes and dashes in place of the second set of control characters. */
    static int ofLatin(int unit) {
        return unit < 0x80 || unit >= 0xA0
                ? unit
                : new String(new byte[] {(byte) unit}, Charset.forName("windows-1252")).charAt(0);
    }

    static boolean endsLine(int character) {
        return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
    }

    /** The character, or a plain space for any that is blank or invisible. */
    static int plain(int character) {
        boolean blank = character < 0x80
                ? character == '\t' || character == '\f' || character == END_OF_DOS_FILE
                : Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT;
        return blank ? ' ' : character;
    }

    static String name(int character) {
        if (character == Text.END || character == '\n') {
            return "the end of the line";
        }
        return Character.isISOControl(character)
                ? String.format("the character U+%04X", character)
                : quoted(Character.toString(character));
    }

    /** Text from a file, made short and safe to print. */
    static String quoted(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + printable(start) + "'";
    }

    /** The text without the control characters that a terminal would obey. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    static boolean startsWithIgnoringCase(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    /** How many characters of the text are among the given ones. */
    static int count(String text, String among) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += among.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    static boolean consistsOf(String text, String among) {
        return count(text, among) == text.length();
    }

    /** The index of the first character from an index on that is not among the given ones. */
    static int skip(String text, int from, String among) {
        int index = from;
        while (index < text.length() && among.indexOf(text.charAt(index)) >= 0) {
            index++;
        }
        return index;
    }
}
