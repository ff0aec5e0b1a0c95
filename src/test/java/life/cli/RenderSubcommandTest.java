package life.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderSubcommandTest {

    @TempDir
    private Path folder;

    @Test
    void drawsTheGenerationAskedForAtTheSizeAskedFor() throws IOException {
        BufferedImage lying = blinker("--cell-size", "10");
        BufferedImage standing = blinker("--cell-size", "10", "-g", "1");
        assertThat(lying.getWidth() - lying.getHeight()).isEqualTo(20);
        assertThat(standing.getHeight() - standing.getWidth()).isEqualTo(20);
    }

    @Test
    void aRuleOptionReplacesTheRuleOfTheFile() throws IOException {
        BufferedImage unchanged = blinker("--cell-size", "10", "-g", "1", "--rule", "B/S012");
        assertThat(unchanged.getWidth() - unchanged.getHeight()).isEqualTo(20);
    }

    @Test
    void drawsInEitherTheme() throws IOException {
        assertThat(blinker("--dark").getRGB(0, 0) & 0xff).isLessThan(blinker().getRGB(0, 0) & 0xff);
    }

    @Test
    void aGifIsOnePeriodUnlessItsLengthIsGiven() throws IOException {
        Path gif = folder.resolve("pulsar.gif");
        assertThat(CommandResult.of("render", "Pulsar", "-o", gif)).isEqualTo(CommandResult.printing(""));
        assertThat(framesIn(gif)).isEqualTo(3);
        CommandResult.of("render", "Pulsar", "-o", gif, "--frames", "7");
        assertThat(framesIn(gif)).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render -                           | -o must
            render - -o a.jpg                  | .png or .gif
            render - -o a.png --frames 3       | .gif
            render - -o a.gif --frames 0       | from 1 to 10,000
            render - -o a.png --cell-size 9999 | from 1 to 8,192
            """)
    void wrongUsageIsExplained(String line, String words) {
        CommandResult result = CommandResult.of((Object[]) line.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(words);
    }

    private BufferedImage blinker(String... options) throws IOException {
        Path png = folder.resolve("blinker.png");
        Object[] args = Stream.concat(Stream.of("render", "-", "-o", png), Stream.of(options))
                .toArray();
        assertThat(CommandResult.given("3o!", args)).isEqualTo(CommandResult.printing(""));
        return ImageIO.read(png.toFile());
    }

    private static int framesIn(Path gif) throws IOException {
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            return reader.getNumImages(true);
        }
    }
}
