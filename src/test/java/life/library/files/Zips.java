package life.library.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes zip archives for tests. */
public final class Zips {

    private Zips() {}

    public static Path write(Path file, Map<String, String> textByName) throws IOException {
        return write(file, textByName, UTF_8);
    }

    static Path write(Path file, Map<String, String> textByName, Charset ofNames) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), ofNames)) {
            for (Map.Entry<String, String> entry : textByName.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }
}
