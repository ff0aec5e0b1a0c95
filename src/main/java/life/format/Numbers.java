package life.format;

import java.io.IOException;

/** Takes whole numbers from a text, digit by digit. */
final class Numbers {

    private Numbers() {}

    /** Takes a number that has no sign. */
    static long readCount(Text text) throws IOException {
        if (!Characters.isDigit(text.peek())) {
            throw text.unexpected(text.peek(), "a number");
        }
        long count = 0;
        while (Characters.isDigit(text.peek())) {
            count = withNextDigit(count, text);
        }
        return count;
    }

    /** Takes a number that may have spaces and a sign before it. */
    static long readSigned(Text text) throws IOException {
        text.skipSpaces();
        if (text.take('-') || text.take('−')) {
            return -readCount(text);
        }
        text.take('+');
        return readCount(text);
    }

    /** Takes a digit, and gives the count with that digit at its end. */
    static long withNextDigit(long count, Text text) throws IOException {
        long longer = count * 10 + (text.next() - '0');
        if (count > Long.MAX_VALUE / 10 || longer < 0) {
            throw text.error("a number is past " + Limits.COORDINATES);
        }
        return longer;
    }
}
