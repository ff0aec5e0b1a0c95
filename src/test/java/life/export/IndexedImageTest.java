package life.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import life.render.PixelRect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexedImageTest {

    private static final int BLACK = 0xFF000000;

    @ParameterizedTest
    @CsvSource({"1, 2", "4, 2", "5, 4", "16, 4", "17, 8", "256, 8"})
    void usesTheFewestBitsThatKeepEveryColour(int colours, int bits) {
        BufferedImage image = IndexedImage.of(new PixelRect(0, 0, colours, 1), (x, y) -> BLACK | x);
        assertThat(image.getColorModel().getPixelSize()).isEqualTo(bits);
        assertThat(image.getRGB(0, 0, colours, 1, null, 0, colours))
                .isEqualTo(IntStream.range(0, colours).map(x -> BLACK | x).toArray());
    }

    @Test
    void mergesOnlyCloseShadesWhenThereAreTooMany() {
        BufferedImage image = IndexedImage.of(new PixelRect(0, 0, 256, 2), (x, y) -> BLACK | y << 8 | x);
        assertThat(IntStream.range(0, 256))
                .allSatisfy(x -> assertThat(image.getRGB(x, 1)).isEqualTo(BLACK | (x & ~1)));
    }
}
