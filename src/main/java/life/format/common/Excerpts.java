package life.format.common;

/** Shows text from a file in a message. */
public final class Excerpts {

    private static final int MAX_LENGTH = 100;

    private Excerpts() {}

    /** The text in quotes, cut to 100 characters. */
    public static String quote(String text) {
        return "'" + printable(text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text) + "'";
    }

    public static String quote(int character) {
        return Character.isISOControl(character)
                ? String.format("the character U+%04X", character)
                : quote(Character.toString(character));
    }

    /** Replaces control characters, which a terminal would interpret, with question marks. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
