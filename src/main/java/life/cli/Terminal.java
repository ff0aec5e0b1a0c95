package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import life.text.Failures;

/**
 * The three standard streams. Unlike {@link System#out}, standard output throws here when it cannot be written, which
 * ends a run whose results nobody reads.
 *
 * @param destination where standard output leads
 * @param charset the encoding of standard output
 */
record Terminal(InputStream in, OutputStream out, PrintStream err, Destination destination, Charset charset) {

    enum Destination {
        CONSOLE,
        PIPE,
        FILE
    }

    /** Standard output is closed or full, so the subcommand must stop. */
    static final class OutputLostException extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        private OutputLostException(IOException cause) {
            super(new IOException("cannot write to standard output: " + cause.getMessage(), cause));
        }
    }

    Terminal {
        out = new BufferedOutputStream(out);
    }

    /** The streams of this process. A console gets its own encoding, and a pipe or a file gets UTF-8. */
    @SuppressWarnings("SystemConsoleNull") // The replacement, Console.isTerminal, needs Java 22.
    static Terminal system() {
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        Console console = System.console();
        return console != null
                ? new Terminal(System.in, out, System.err, Destination.CONSOLE, console.charset())
                : new Terminal(System.in, out, System.err, isPipe(out) ? Destination.PIPE : Destination.FILE, UTF_8);
    }

    /** Writes to standard output. The sign in sizes such as 3 × 3 becomes a letter on older consoles, which lack it. */
    void print(String text) {
        try {
            out.write((charset.equals(UTF_8) ? text : text.replace('×', 'x')).getBytes(charset));
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    /** Writes a warning or an error to standard error, as one line that starts with the program's name. */
    void warn(String message) {
        err.print("life: " + Failures.printable(message) + "\n");
    }

    /** Unlike a file, a pipe has no position. */
    private static boolean isPipe(FileOutputStream out) {
        try {
            return out.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }
}
