package life.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/**
 * Puts the system's failures into words for the user. The words leave out the file's name, which the caller puts in
 * front. A failure that needs no rewording is given back as it is.
 */
public final class FileFailures {

    private FileFailures() {}

    public static IOException ofReading(IOException failure) {
        return reworded(failure, "there is no such file", "there is no permission to read it");
    }

    public static IOException ofWriting(IOException failure) {
        return reworded(
                failure, "its folder does not exist", "there is no permission to write there; choose another place");
    }

    /** Ends the work in hand if its thread has been interrupted, which it then remains. */
    public static void stopIfCancelled() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw cancelled();
        }
    }

    private static IOException reworded(IOException failure, String ifMissing, String ifDenied) {
        if (failure instanceof ClosedByInterruptException) {
            return cancelled();
        }
        if (failure instanceof NoSuchFileException) {
            return new IOException(ifMissing, failure);
        }
        if (failure instanceof AccessDeniedException) {
            return new IOException(ifDenied, failure);
        }
        String reason = Objects.requireNonNullElse(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage(),
                "the system could not use it");
        String words = switch (reason) {
            case "No space left on device", "Disk quota exceeded", "There is not enough space on the disk" ->
                "the disk is full; free some space or choose another place";
            case "Read-only file system" -> "the disk is read-only; choose another place";
            case "Is a directory" -> "it is a folder, not a file";
            case "Not a directory" -> "a part of its path is not a folder";
            default -> reason;
        };
        return words.equals(failure.getMessage()) ? failure : new IOException(words, failure);
    }

    private static InterruptedIOException cancelled() {
        return new InterruptedIOException("it was cancelled");
    }
}
