package life.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** The three standard streams, in UTF-8. Unlike {@link System#out}, it notices when its results are going nowhere. */
public final class Terminal {

    /** Standard output is closed or full, so there is no point in going on. */
    static final class OutputLostException extends RuntimeException {

        private static final long serialVersionUID = 1L;

        private OutputLostException(IOException cause) {
            super("cannot write to standard output: " + cause.getMessage(), cause);
        }

        /** Whether the reader simply stopped reading, as {@code head} does. */
        boolean isClosedPipe() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }

    private final InputStream in;
    private final OutputStream out;
    private final PrintWriter err;
    private final BooleanSupplier interactive;

    /** The last argument says whether a person is watching standard error. */
    public Terminal(InputStream in, OutputStream out, OutputStream err, BooleanSupplier interactive) {
        this.in = in;
        this.out = new BufferedOutputStream(out);
        this.err = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8));
        this.interactive = interactive;
    }

    /** The streams of this process. */
    public static Terminal system() {
        return new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), System.err, Terminal::isStandardErrorATerminal);
    }

    /** Java can only tell for input and output together, so ask the system where it is able to say. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isStandardErrorATerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }

    InputStream in() {
        return in;
    }

    boolean isInteractive() {
        return interactive.getAsBoolean();
    }

    /** Adds to the results, which may wait in a buffer until {@link #flush()}. */
    void print(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    void println(String line) {
        print(line + "\n");
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    /** Says something on standard error. */
    void warn(String message) {
        show("life: " + printable(message) + "\n");
    }

    /** Writes to standard error at once, and as it is. */
    void show(String text) {
        err.print(text);
        err.flush();
    }

    /** Text from a file must not move the cursor or start a line, so control characters become {@code ?}. */
    static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i])) {
                characters[i] = '?';
            }
        }
        return new String(characters);
    }
}
