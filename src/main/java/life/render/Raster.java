package life.render;

import java.util.Arrays;

/** A mutable image: ARGB pixels, stored row by row. */
@SuppressWarnings("ArrayRecordComponent") // The array is shared on purpose, so that it can be painted and shown.
public record Raster(int width, int height, int[] pixels) {
    /** A transparent image. */
    public Raster(int width, int height) {
        this(width, height, new int[Math.multiplyExact(width, height)]);
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    /** A dilated copy: each pixel of the given colour becomes a square with sides of 2 × radius + 1. */
    public Raster dilated(int colour, int radius) {
        Raster thick = new Raster(width, height, pixels.clone());
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (get(x, y) == colour) {
                    thick.fill(x - radius, y - radius, x + radius + 1, y + radius + 1, colour);
                }
            }
        }
        return thick;
    }

    /** Makes every pixel of one colour transparent. */
    public void erase(int colour) {
        Arrays.setAll(pixels, i -> pixels[i] == colour ? 0 : pixels[i]);
    }

    /** Fills a rectangle, clipped to the raster. Right and bottom are exclusive. */
    void fill(int left, int top, int right, int bottom, int colour) {
        int from = Math.max(0, left);
        int to = Math.min(width, right);
        for (int y = Math.max(0, top); from < to && y < Math.min(height, bottom); y++) {
            Arrays.fill(pixels, y * width + from, y * width + to, colour);
        }
    }

    void fill(PixelRect region, int colour) {
        fill(region.left(), region.top(), region.right(), region.bottom(), colour);
    }
}
