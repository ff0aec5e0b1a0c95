package life.format.common;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import life.concurrent.CancellationToken;
import life.core.error.RefusalException;

/** A buffered writer for encoders. It refuses text that is too long to be read back. */
public final class TextOutput {

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 13];
    private int length;
    private long written;

    public TextOutput(OutputStream out) {
        this.out = out;
    }

    /** Writes an ASCII character. */
    public TextOutput put(char character) throws IOException {
        if (length == buffer.length) {
            drain();
        }
        buffer[length++] = (byte) character;
        return this;
    }

    public TextOutput put(String text) throws IOException {
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            put((char) (unit & 0xFF));
        }
        return this;
    }

    public TextOutput number(long number) throws IOException {
        if (number < 0) {
            return put('-').number(-number);
        }
        if (number >= 10) {
            number(number / 10);
        }
        return put((char) ('0' + number % 10));
    }

    public TextOutput repeat(char character, long count) throws IOException {
        for (long i = 0; i < count; i++) {
            put(character);
        }
        return this;
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        CancellationToken.THREAD_INTERRUPT.throwIfCancelled();
        written += length;
        if (written > Limits.TEXT_LENGTH) {
            throw new RefusalException(
                    "the text would be longer than " + Limits.TEXT + "; Macrocell (.mc) is the most compact format");
        }
        out.write(buffer, 0, length);
        length = 0;
    }
}
