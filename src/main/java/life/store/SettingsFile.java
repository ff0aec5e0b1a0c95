package life.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import life.io.AtomicFile;

/** The file of settings. The format's version is in its name, so a release never meets a format later than its own. */
final class SettingsFile {

    private static final int MOST_BYTES = 1 << 20;

    private final AppDirectories directories;
    private final Path file;

    SettingsFile(AppDirectories directories) {
        this.directories = directories;
        this.file = directories.settings().resolve("settings-v1.properties");
    }

    /** What the file holds, or nothing if it cannot be read. */
    byte[] content() {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES);
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }

    void replace(byte[] content) throws IOException {
        AppDirectories.create(directories.settings());
        AtomicFile.write(file, out -> out.write(content));
    }
}
