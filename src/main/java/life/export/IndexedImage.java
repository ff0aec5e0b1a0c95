package life.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import life.render.PixelRect;

/** Builds an indexed-colour image whose table has only the colours in use, so that it needs 2, 4 or 8 bits a pixel. */
final class IndexedImage {

    private static final int MAX_COLOURS = 256;
    private static final int OPAQUE_BLACK = 0xFF000000;

    private final int[] table = new int[MAX_COLOURS];
    private final Map<Integer, Integer> indexByShade = new HashMap<>();
    private final int significantBits;

    private IndexedImage(int droppedBits) {
        significantBits = (0xFF >> droppedBits << droppedBits) * 0x01010101;
        Arrays.fill(table, OPAQUE_BLACK);
    }

    /** The image of a region, given the ARGB colour at each x and y. Past 256 colours, close shades are merged. */
    static BufferedImage of(PixelRect region, IntBinaryOperator colourAt) {
        byte[] pixels = new byte[region.width() * region.height()];
        for (int droppedBits = 0; ; droppedBits++) {
            IndexedImage image = new IndexedImage(droppedBits);
            if (image.index(region, colourAt, pixels)) {
                return image.pack(region, pixels);
            }
        }
    }

    /** Fills the colour table and the pixels. Returns false if there are more than 256 colours. */
    private boolean index(PixelRect region, IntBinaryOperator colourAt, byte[] pixels) {
        int next = 0;
        int index = -1;
        for (int y = region.top(); y < region.bottom(); y++) {
            for (int x = region.left(); x < region.right(); x++) {
                int colour = colourAt.applyAsInt(x, y);
                if (index < 0 || colour != table[index]) {
                    index = indexOf(colour);
                }
                if (index == MAX_COLOURS) {
                    return false;
                }
                pixels[next++] = (byte) index;
            }
        }
        return true;
    }

    private int indexOf(int colour) {
        int unused = indexByShade.size();
        int index = indexByShade.computeIfAbsent(colour & significantBits, shade -> unused);
        if (index == unused && index < MAX_COLOURS) {
            table[index] = colour;
        }
        return index;
    }

    private BufferedImage pack(PixelRect region, byte[] pixels) {
        int bits = indexByShade.size() <= 4 ? 2 : indexByShade.size() <= 16 ? 4 : 8;
        IndexColorModel colours = new IndexColorModel(bits, 1 << bits, table, 0, true, -1, DataBuffer.TYPE_BYTE);
        int type = bits < Byte.SIZE ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED;
        BufferedImage image = new BufferedImage(region.width(), region.height(), type, colours);
        image.getRaster().setDataElements(0, 0, region.width(), region.height(), pixels);
        return image;
    }
}
