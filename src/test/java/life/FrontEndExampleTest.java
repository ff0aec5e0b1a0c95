package life;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the program in the architecture page against the module, where only its exports can be seen. */
class FrontEndExampleTest {

    private static final Pattern NEEDED_BY_LIFE =
            Pattern.compile(".*(?:[/\\\\]classes|(?:gson|commons-io|asm|jspecify)[^/\\\\]*\\.jar)");

    @Test
    void theExamplePrintsWhatThePageSays(@TempDir Path folder) throws IOException, InterruptedException {
        String document = Files.readString(Path.of("docs/architecture.md"));
        String page = document.substring(document.indexOf("## Another front end"));
        String program = block(page, "java");
        Path source = Files.writeString(folder.resolve("Example.java"), program);
        String modules = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(NEEDED_BY_LIFE.asMatchPredicate())
                .collect(joining(File.pathSeparator));
        Path errors = folder.resolve("errors");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process example = new ProcessBuilder(java, "-p", modules, "--add-modules", "life", source.toString())
                .redirectError(errors.toFile())
                .start();
        String output = new String(example.getInputStream().readAllBytes(), UTF_8);

        assertThat(example.waitFor()).as(Files.readString(errors)).isZero();
        assertThat(output).isEqualToNormalizingNewlines(block(page, "text"));
        assertThat(program.lines()).hasSizeLessThanOrEqualTo(12);
    }

    private static String block(String page, String language) {
        int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
        return page.substring(start, page.indexOf("```", start));
    }
}
