package life.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import life.cli.StandardStream.Destination;

/** The three standard streams. Unlike {@link System#out}, it throws when standard output cannot be written. */
public final class Terminal {

    /** Standard output is closed or full, so the command must stop. */
    static final class OutputLostException extends UncheckedIOException {

        private static final long serialVersionUID = 1L;

        private OutputLostException(IOException cause) {
            super(new IOException("cannot write to standard output: " + cause.getMessage(), cause));
        }
    }

    private final InputStream in;
    private final StandardStream out;
    private final StandardStream err;
    private final OutputStream results;
    private final PrintStream messages;

    Terminal(InputStream in, StandardStream out, StandardStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.results = new BufferedOutputStream(out.bytes());
        this.messages = new PrintStream(err.bytes(), true, err.charset());
    }

    /** The streams of this process. */
    public static Terminal system() {
        return new Terminal(System.in, StandardStream.output(), StandardStream.error());
    }

    InputStream in() {
        return in;
    }

    /** Whether standard error is a console, so that a person is watching it. */
    boolean isInteractive() {
        return err.destination() == Destination.CONSOLE;
    }

    /**
     * Whether standard output is a pipe. Writing to one fails only when its reader, such as {@code head}, has exited.
     */
    boolean isOutputPiped() {
        return out.destination() == Destination.PIPE;
    }

    /** Writes text to standard output. It may stay in a buffer until {@link #flush()}. */
    void print(String text) {
        write(out.encode(text));
    }

    void println(String line) {
        print(line + "\n");
    }

    /** Writes a line of JSON to standard output, always in UTF-8. */
    void printJson(String line) {
        write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    void flush() {
        try {
            results.flush();
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    /** Writes a warning or an error to standard error, as one line that starts with the program's name. */
    void warn(String message) {
        printError("life: " + printable(message) + "\n");
    }

    /** Writes text to standard error, without buffering. */
    void printError(String text) {
        messages.writeBytes(err.encode(text));
    }

    /** Replaces control characters with {@code ?}, so that text from a file cannot move the cursor or start a line. */
    static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i])) {
                characters[i] = '?';
            }
        }
        return new String(characters);
    }

    private void write(byte[] bytes) {
        try {
            results.write(bytes);
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }
}
