package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays a transcript of release 1.0.0, so that scripts written for it keep working. A new command, option or JSON
 * field passes. One that is removed or changed fails.
 */
class ReleasedCommandsTest {

    /** In a help page: an option with its value's label, or a command in the list of commands. */
    private static final Pattern OPTION_OR_COMMAND = Pattern.compile("(?m)(?<= )--?[a-zA-Z][a-z-]*=?|^  [a-z]+(?=  )");

    @TempDir
    private Path folder;

    /** One command line of the transcript. The top of released-1.0.0.txt explains the format. */
    record Example(List<String> lines) {

        List<String> marked(String mark) {
            return lines.stream()
                    .filter(line -> line.startsWith(mark))
                    .map(line -> line.substring(Math.min(2, line.length())))
                    .toList();
        }

        @Override
        public String toString() {
            return lines.get(0);
        }
    }

    static Stream<Example> examples() throws IOException {
        try (InputStream in =
                Objects.requireNonNull(ReleasedCommandsTest.class.getResourceAsStream("released-1.0.0.txt"))) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("\\R\\R"))
                    .skip(1)
                    .map(block -> new Example(block.lines().toList()));
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void behavesAsReleased(Example example) {
        List<String> args = Arrays.stream(example.marked("$").get(0).split(" "))
                .skip(1)
                .map(arg -> arg.replace("{folder}", folder.toString()))
                .toList();

        CommandResult result = CommandResult.given(String.join("\n", example.marked("<")), args.toArray());

        assertThat(result.status())
                .as("exit status")
                .hasToString(example.marked("?").get(0));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(example.marked("+"));
        List<String> released = example.marked(">");
        if (args.contains("--help") || args.contains("-h")) {
            assertThat(optionsAndCommands(result.out())).containsAll(optionsAndCommands(String.join("\n", released)));
        } else if (args.contains("--version") || args.contains("-V")) {
            assertThat(result.out()).startsWith("Life ");
        } else if (args.contains("--json")) {
            assertContains(parse(result.out().lines()), parse(released.stream()), "output");
        } else {
            // A pattern that settles now has its final period, and a name is not repeated. The changelog lists both.
            assertThat(result.out()
                            .replaceAll(", and ends with period \\d+", "")
                            .lines())
                    .containsExactlyElementsOf(released.stream()
                            .map(line -> line.replaceFirst("^(\\w+: )\\1", "$1"))
                            .toList());
        }
    }

    private static List<String> optionsAndCommands(String help) {
        return OPTION_OR_COMMAND.matcher(help).results().map(MatchResult::group).toList();
    }

    private static JsonArray parse(Stream<String> lines) {
        JsonArray objects = new JsonArray();
        lines.map(JsonParser::parseString).forEach(objects::add);
        return objects;
    }

    /** Requires the same JSON, except that an object may have more fields. */
    private static void assertContains(JsonElement actual, JsonElement released, String path) {
        if (actual instanceof JsonObject object && released instanceof JsonObject releasedObject) {
            assertThat(object.keySet()).as(path).containsAll(releasedObject.keySet());
            releasedObject.asMap().forEach((name, value) -> assertContains(object.get(name), value, path + "." + name));
        } else if (actual instanceof JsonArray array && released instanceof JsonArray releasedArray) {
            assertThat(array).as(path).hasSameSizeAs(releasedArray);
            for (int i = 0; i < array.size(); i++) {
                assertContains(array.get(i), releasedArray.get(i), path + "[" + i + "]");
            }
        } else {
            // Compared as text, because Gson compares large numbers as doubles.
            assertThat(actual).as(path).hasToString(released.toString());
        }
    }
}
