package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Properties;
import life.cli.StandardStream.Destination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardStreamTest {

    private static final Charset CP437 = Charset.forName("IBM437");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @CsvSource(textBlock = """
            CONSOLE, ISO-8859-1, stdout.encoding,     ISO-8859-1, ISO-8859-1
            CONSOLE, Cp1252,     stdout.encoding,     cp437,      IBM437
            CONSOLE, Cp1252,     sun.stdout.encoding, cp437,      IBM437
            FILE,    Cp1252,     stdout.encoding,     cp437,      IBM437
            CONSOLE, Cp1252,     stdout.encoding,     unheard-of, UTF-8
            PIPE,    US-ASCII,   stdout.encoding,     US-ASCII,   UTF-8
            FILE,    Cp1252,     stderr.encoding,     cp437,      UTF-8
            """)
    void aConsoleHasItsOwnEncodingAndAnythingElseUtf8(
            Destination destination, String system, String property, String value, Charset expected) {
        Properties properties = new Properties();
        properties.setProperty("native.encoding", system);
        properties.setProperty(property, value);
        assertThat(StandardStream.charsetOf("stdout", destination, properties)).isEqualTo(expected);
    }

    @Test
    void textIsInTheEncodingOfTheConsole() {
        runOnConsole("run", "Glider", "été.rle");
        assertThat(out.toString(CP437)).contains("population 5, 3 x 3 at");
        assertThat(err.toString(CP437)).startsWith("life: été.rle: ");
    }

    @Test
    void jsonIsUtf8EvenOnAConsole() {
        runOnConsole("run", "été.rle", "--json");
        assertThat(out.toString(UTF_8)).startsWith("{\"file\":\"été.rle\"");
    }

    private void runOnConsole(String... args) {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                new StandardStream(out, Destination.CONSOLE, CP437),
                new StandardStream(err, Destination.CONSOLE, CP437));
        Commands.execute(terminal, file -> {}, args);
    }
}
