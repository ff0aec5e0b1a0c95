package life.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/**
 * Standard output or standard error, buffered. Unlike {@link System#out}, it throws when it cannot be written.
 *
 * @param charset the encoding of text: a console's own, and UTF-8 for a pipe or a file
 */
public record StandardStream(OutputStream bytes, Destination destination, Charset charset) {

    /** Where a stream leads. */
    public enum Destination {
        CONSOLE,
        PIPE,
        FILE
    }

    /** The stream is closed or full. If it is standard output, the command must stop. */
    static final class OutputLostException extends UncheckedIOException {

        private static final long serialVersionUID = 1L;

        private OutputLostException(IOException cause) {
            super(new IOException("cannot write to standard output: " + cause.getMessage(), cause));
        }
    }

    public StandardStream {
        bytes = new BufferedOutputStream(bytes);
    }

    /** A stream of this process, from its descriptor, that descriptor's number, and "stdout" or "stderr". */
    static StandardStream of(FileDescriptor descriptor, int number, String name) {
        FileOutputStream bytes = new FileOutputStream(descriptor);
        Destination destination = isSeekable(bytes) ? Destination.FILE : Destination.PIPE;
        if (isConsole(number)) {
            destination = Destination.CONSOLE;
        }
        return new StandardStream(bytes, destination, charsetOf(name, destination, System.getProperties()));
    }

    /**
     * The JVM puts a console's encoding in {@code stdout.encoding} or {@code stderr.encoding}, which JDK 17 prefixes
     * with {@code sun.}. A value other than the system's own also identifies a Windows console when the other streams
     * are redirected.
     */
    static Charset charsetOf(String name, Destination destination, Properties properties) {
        String system = properties.getProperty("native.encoding", "UTF-8");
        String own =
                properties.getProperty(name + ".encoding", properties.getProperty("sun." + name + ".encoding", system));
        boolean isConsole = destination == Destination.CONSOLE || !own.equals(system);
        return isConsole && Charset.isSupported(own) ? Charset.forName(own) : StandardCharsets.UTF_8;
    }

    /** Writes text. The two symbols in Life's own messages are written in ASCII if the encoding may lack them. */
    void print(String text) {
        boolean isUtf8 = charset.equals(StandardCharsets.UTF_8);
        write((isUtf8 ? text : text.replace("×", "x").replace("±", "+/-")).getBytes(charset));
    }

    void write(byte[] encoded) {
        try {
            bytes.write(encoded);
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    void flush() {
        try {
            bytes.flush();
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    /** Linux can answer for each stream. Elsewhere Java only knows whether input and output are both a console. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isConsole(int number) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd", Integer.toString(number)))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }

    private static boolean isSeekable(FileOutputStream bytes) {
        try {
            return bytes.getChannel().position() >= 0;
        } catch (IOException pipeOrSocket) {
            return false;
        }
    }
}
