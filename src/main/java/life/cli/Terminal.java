package life.cli;

import java.io.FileDescriptor;
import java.io.InputStream;
import life.cli.StandardStream.OutputLostException;

/** The three standard streams. */
public record Terminal(InputStream in, StandardStream out, StandardStream err) {

    /** The streams of this process. */
    public static Terminal system() {
        return new Terminal(
                System.in,
                StandardStream.of(FileDescriptor.out, 1, "stdout"),
                StandardStream.of(FileDescriptor.err, 2, "stderr"));
    }

    /** Writes a warning or an error to standard error, as one line that starts with the program's name. */
    void warn(String message) {
        printError("life: " + printable(message) + "\n");
    }

    /** Writes text to standard error, without buffering. */
    void printError(String text) {
        try {
            err.print(text);
            err.flush();
        } catch (OutputLostException e) {
            // There is nowhere to report this, and the results can still be written.
        }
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
}
