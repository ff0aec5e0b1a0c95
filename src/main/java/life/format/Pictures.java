package life.format;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.IntSummaryStatistics;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.error.RefusalException;
import life.text.Counts;

/** Turns a picture into cells, one for each pixel. The dark pixels are alive, and transparent ones count as white. */
public final class Pictures {
    /** The first bytes of a PNG, GIF or BMP file, as Latin-1. */
    static final Pattern SIGNATURE = Pattern.compile("(?s)\211PNG|GIF8[79]a|BM....\0{4}");

    private static final long MAX_PIXELS = 4096 * 4096;
    private static final int WHITE = 255;

    private Pictures() {}

    /**
     * The cells of a picture, from (0, 0). A pixel is dark if it is nearer to the picture's darkest shade than to its
     * lightest. If there is only one shade, it is compared with black and white.
     *
     * @param pixels gives the colour at (x, y) as 0xAARRGGBB
     * @throws IllegalArgumentException with a message for the user, if the picture is too large or has no dark pixel
     */
    public static Board toCells(int width, int height, IntBinaryOperator pixels) {
        requireWithinLimit(width, height);
        IntUnaryOperator shade = index -> shadeOf(pixels.applyAsInt(index % width, index / width));
        IntSummaryStatistics shades =
                IntStream.range(0, width * height).map(shade).summaryStatistics();
        int twiceTheMiddle = shades.getMin() < shades.getMax() ? shades.getMin() + shades.getMax() : WHITE;
        BoardBuilder cells = new BoardBuilder();
        IntStream.range(0, width * height)
                .filter(index -> 2 * shade.applyAsInt(index) < twiceTheMiddle)
                .forEach(index -> cells.add(index % width, index / width));
        Board board = cells.build();
        if (board.isEmpty()) {
            throw new RefusalException("the picture has no dark pixels to turn into cells");
        }
        return board;
    }

    /** Reads a picture file, or the first frame of an animation. Its size is checked before its pixels are decoded. */
    static ParsedCells parse(InputStream in, PatternBuilder pattern) throws IOException {
        BufferedImage image;
        try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            ImageReader decoder = ImageIO.getImageReaders(stream).next();
            decoder.setInput(stream, true, true);
            requireWithinLimit(decoder.getWidth(0), decoder.getHeight(0));
            image = decoder.read(0);
        } catch (RefusalException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damaged) {
            throw new RefusalException("the picture is damaged or cut short", damaged);
        }
        pattern.addLoss("The picture's dark pixels became live cells.");
        Board cells = toCells(image.getWidth(), image.getHeight(), (x, y) -> colourAt(image, x, y));
        return ParsedCells.framed(cells, image.getWidth(), image.getHeight());
    }

    /** {@link BufferedImage#getRGB} would make the shades of a greyscale file lighter than other programs show them. */
    private static int colourAt(BufferedImage image, int x, int y) {
        ColorModel model = image.getColorModel();
        if (model.getNumColorComponents() > 1) {
            return image.getRGB(x, y);
        }
        int grey = image.getRaster().getSample(x, y, 0) * WHITE / ((1 << model.getComponentSize(0)) - 1);
        return (image.getRGB(x, y) & 0xFF000000) | grey * 0x010101;
    }

    private static void requireWithinLimit(int width, int height) {
        if ((long) width * height > MAX_PIXELS) {
            throw new RefusalException("the picture is " + Counts.grouped(width) + " × " + Counts.grouped(height)
                    + ", which is past the limit of 16,777,216 pixels (4,096 × 4,096)");
        }
    }

    /** The brightness of a colour over white, from 0 to 255. */
    private static int shadeOf(int argb) {
        int brightness = (299 * (argb >> 16 & 0xFF) + 587 * (argb >> 8 & 0xFF) + 114 * (argb & 0xFF)) / 1000;
        return WHITE - (WHITE - brightness) * (argb >>> 24) / WHITE;
    }
}
