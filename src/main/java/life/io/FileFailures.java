package life.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Rewords I/O exceptions for the user. The messages leave out the file's name, which the caller puts in front. */
public final class FileFailures {

    private FileFailures() {}

    public static IOException ofReading(IOException failure) {
        return reworded(failure, "there is no such file", "there is no permission to read it");
    }

    public static IOException ofWriting(IOException failure) {
        return reworded(
                failure, "its folder does not exist", "there is no permission to write there; choose another place");
    }

    private static IOException reworded(IOException failure, String ifMissing, String ifDenied) {
        if (failure instanceof ClosedByInterruptException) {
            return new InterruptedIOException("it was cancelled");
        }
        if (failure instanceof NoSuchFileException) {
            return new IOException(ifMissing, failure);
        }
        if (failure instanceof AccessDeniedException) {
            return new IOException(ifDenied, failure);
        }
        if (failure instanceof FileSystemException system) {
            // Its message starts with the file's name. The reason is the rest, in the operating system's words.
            return new IOException(
                    Objects.requireNonNullElse(system.getReason(), "the system could not use it"), failure);
        }
        return failure;
    }
}
