package life.text;

import java.util.Arrays;
import life.core.error.RefusalException;

/** Parses typed lists of signed numbers, such as a position or a size. */
public final class Coordinates {
    /** A comma with no space after it may be a thousands separator, so it is not among these. */
    private static final String SEPARATOR = "\\s*[;×x]\\s*|\\s*,\\s+|\\s+,?";

    private Coordinates() {}

    /**
     * Parses text such as {@code 10, -3}, {@code (2,048, 0)} or {@code 3 × 2}.
     *
     * @param names what each number means, for the message if there are too few or too many
     * @throws RefusalException if the text is not one whole number for each name
     */
    public static long[] parse(String text, String... names) {
        String list = text.replaceAll("[()]", " ").strip();
        String[] numbers = list.split(SEPARATOR, -1);
        // In "2,048" the comma does not separate two numbers.
        if (numbers.length < names.length && !list.matches(".*,0\\d.*")) {
            numbers = list.split(SEPARATOR + "|,", -1);
        }
        if (numbers.length != names.length) {
            throw new RefusalException("type " + names.length + " numbers: " + String.join(", ", names));
        }
        return Arrays.stream(numbers).mapToLong(Coordinates::parseSigned).toArray();
    }

    /** Parses a count as {@link Counts#parse} does, after an optional sign. */
    public static long parseSigned(String text) {
        long size = Counts.parse(text.replaceFirst("^[-−+]", ""));
        return text.startsWith("-") || text.startsWith("−") ? -size : size;
    }
}
