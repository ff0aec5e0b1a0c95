package life.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Map;

/** Rewords I/O exceptions for the user. The messages leave out the file's name, which the caller puts in front. */
public final class FileFailures {

    private static final String DISK_FULL = "the disk is full; free some space or choose another place";

    /** Plainer wording for some of the system's messages, for which Java has no exception types. */
    private static final Map<String, String> PLAIN_WORDING = Map.of(
            "No space left on device",
            DISK_FULL,
            "Disk quota exceeded",
            DISK_FULL,
            "There is not enough space on the disk",
            DISK_FULL,
            "Read-only file system",
            "the disk is read-only; choose another place",
            "Is a directory",
            "it is a folder, not a file",
            "Not a directory",
            "a part of its path is not a folder");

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
        if (failure instanceof NotDirectoryException) {
            return new IOException("it is a file, not a folder", failure);
        }
        if (failure instanceof AccessDeniedException) {
            return new IOException(ifDenied, failure);
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (reason == null) {
            return new IOException("the system could not use it", failure);
        }
        boolean needsRewording = failure instanceof FileSystemException || PLAIN_WORDING.containsKey(reason);
        return needsRewording ? new IOException(PLAIN_WORDING.getOrDefault(reason, reason), failure) : failure;
    }
}
