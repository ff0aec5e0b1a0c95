package life.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file named by {@code -o}. Its failures name it, since they are reported under the name of the input. */
record OutputFile(Path path) {

    /** Writes a file. */
    @FunctionalInterface
    interface WriteAction {
        void to(Path path) throws IOException;
    }

    /** Finds a mistyped folder before a long run rather than after it. */
    void requireFolder() throws IOException {
        if (!Files.isDirectory(path.toAbsolutePath().resolveSibling("."))) {
            throw refusal("its folder does not exist");
        }
    }

    boolean isSameAs(Path other) throws IOException {
        return Files.exists(path) && Files.exists(other) && Files.isSameFile(path, other);
    }

    void write(WriteAction writing) throws IOException {
        try {
            writing.to(path);
        } catch (IOException e) {
            throw refusal(FailureReport.of(e).text());
        }
    }

    IOException refusal(String reason) {
        return new IOException("cannot write " + path + ": " + reason);
    }
}
