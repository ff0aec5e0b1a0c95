package life.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/**
 * Standard output or standard error, and where it leads.
 *
 * @param charset the encoding of text: a console's own, and UTF-8 for a pipe or a file
 */
record StandardStream(OutputStream bytes, Destination destination, Charset charset) {

    enum Destination {
        CONSOLE,
        PIPE,
        FILE
    }

    static StandardStream output() {
        return of(FileDescriptor.out, 1, "stdout");
    }

    static StandardStream error() {
        return of(FileDescriptor.err, 2, "stderr");
    }

    private static StandardStream of(FileDescriptor descriptor, int number, String name) {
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

    /** Encodes text. The two symbols in Life's own messages are written in ASCII if the encoding may lack them. */
    byte[] encode(String text) {
        return (charset.equals(StandardCharsets.UTF_8)
                        ? text
                        : text.replace("×", "x").replace("±", "+/-"))
                .getBytes(charset);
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
