package life.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {

    private final Path folder;
    private final Path file;

    AtomicFileTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        this.file = Files.writeString(folder.resolve("file"), "old");
    }

    @Test
    void theOldContentStaysUntilTheNewIsWhole() throws IOException {
        AtomicFile.write(file, out -> {
            out.write('n');
            out.close();
            assertThat(file).hasContent("old");
        });

        assertHoldsOnly("n");
    }

    @Test
    void aFullDiskLosesNothing() {
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .withMessage("No space left on device");

        assertHoldsOnly("old");
    }

    @Test
    void anExceptionWhileWritingLosesNothing() {
        assertThatIllegalStateException()
                .isThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new IllegalStateException();
                }));

        assertHoldsOnly("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsPermissionsAndLinks() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));

        AtomicFile.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-rw----"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesALinkToItself() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));

        assertThatIOException().isThrownBy(() -> AtomicFile.write(link, "new")).withMessageContaining("circle");
    }

    @Test
    void saysWhyItCannotWrite() {
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.write(folder.resolve("missing/file"), "new"))
                .withMessage("its folder does not exist");
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.write(folder, "new"))
                .withMessage("it is a folder, not a file");
        assertThat(FileFailures.ofWriting(new AccessDeniedException("name")))
                .hasMessageStartingWith("there is no permission");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(60)
    void stoppingTheProcessDuringAWriteLeavesNoTemporaryFile() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process writer = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        StalledWriter.class.getName(),
                        file.toString())
                .start();
        try {
            assertThat(writer.inputReader().readLine()).isEqualTo("writing");
            assertThat(folder.toFile().list()).hasSize(2);
            writer.toHandle().destroy();
            writer.waitFor();
        } finally {
            writer.destroyForcibly();
        }

        assertHoldsOnly("old");
    }

    /** Starts to replace a file, says so, and then blocks on standard input. */
    static final class StalledWriter {
        private StalledWriter() {}

        public static void main(String[] args) throws IOException {
            AtomicFile.write(Path.of(args[0]), out -> {
                System.out.println("writing");
                out.write(System.in.read());
            });
        }
    }

    private void assertHoldsOnly(String content) {
        assertThat(file).hasContent(content);
        assertThat(folder.toFile().list()).containsExactly("file");
    }
}
