package life.text;

/** Puts text from a file into a message. */
public final class Quotations {

    private Quotations() {}

    /** The text in quotes, cut to 100 characters, and without control characters. */
    public static String quote(String text) {
        String shown = text.length() > 100 ? text.substring(0, 100) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }
}
