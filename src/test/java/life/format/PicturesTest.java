package life.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageIO;
import life.core.Board;
import life.core.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO").translated(2, 1);

    @ParameterizedTest
    @CsvSource({
        "png, FF000000, FFFFFFFF",
        "gif, FF000000, FFFFFFFF",
        "bmp, FF000000, FFFFFFFF",
        "png, FFFFA500, FFFFFFFF",
        "png, FF0000FF, 00000000",
        "bmp, FF101010, FF505050"
    })
    void theDarkerPixelsAreAlive(String format, String ink, String paper) throws IOException {
        Reading reading = read(picture(format, Integer.parseUnsignedInt(ink, 16), Integer.parseUnsignedInt(paper, 16)));

        assertThat(reading.pattern().board()).isEqualTo(GLIDER);
        assertThat(reading.isWhole()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp"})
    void aBlankOrCutPictureIsRefused(String format) throws IOException {
        byte[] blank = picture(format, -1, -1);

        assertThatThrownBy(() -> read(blank)).hasMessageContaining("no dark pixels");
        assertThatThrownBy(() -> read(Arrays.copyOf(blank, 20)))
                .isInstanceOf(PatternException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void aGreyscalePictureIsDividedAtItsMiddleShade() throws IOException {
        BufferedImage image = new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setPixels(0, 0, 4, 1, new int[] {0, 128, 127, 255});
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);

        assertThat(read(file.toByteArray()).pattern().board()).isEqualTo(Board.fromPicture("O.O."));
    }

    @Test
    void aLargePictureIsRefusedByItsHeader() throws IOException {
        byte[] png = picture("png", 0xFF000000, -1);
        ByteBuffer.wrap(png).putInt(16, 5000).putInt(20, 4000);

        assertThatThrownBy(() -> read(png)).hasMessageContaining("5,000 × 4,000");
    }

    @Test
    void aTitleThatStartsLikeAPictureIsText() throws IOException {
        assertThat(new PatternReader()
                        .parse("BM is my name\nx = 1, y = 1\no!")
                        .pattern()
                        .description()
                        .name())
                .isEqualTo("BM is my name");
    }

    private static Reading read(byte[] file) throws IOException {
        return new PatternReader().read(new ByteArrayInputStream(file));
    }

    private static byte[] picture(String format, int ink, int paper) throws IOException {
        BufferedImage image = new BufferedImage(
                7, 5, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 7 * 5; i++) {
            image.setRGB(i % 7, i / 7, GLIDER.isAlive(new Point(i % 7, i / 7)) ? ink : paper);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }
}
