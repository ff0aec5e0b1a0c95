package life.render;

/** Arithmetic on ARGB colours. */
final class Colours {

    static final int BLACK = 0xFF000000;
    static final int WHITE = 0xFFFFFFFF;

    private Colours() {}

    /** The colour that is this share, 0 to 1, of the way from one to the other. */
    static int blend(int from, int to, double weight) {
        int blend = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            blend |= (int) Math.round((from >>> shift & 0xFF) * (1 - weight) + (to >>> shift & 0xFF) * weight) << shift;
        }
        return blend;
    }

    /** The WCAG contrast ratio, from 1 to 21. */
    static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    static boolean isDark(int colour) {
        return contrast(colour, WHITE) > contrast(colour, BLACK);
    }

    /** Whether red, green and blue are within 24 of each other. */
    static boolean isGrey(int colour) {
        int red = colour >> 16 & 0xFF;
        int green = colour >> 8 & 0xFF;
        int blue = colour & 0xFF;
        return Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue)) <= 24;
    }

    /** The colour, darkened or lightened just enough to have this contrast with the background. */
    static int withContrast(int colour, int background, double least) {
        int opposite = isDark(background) ? WHITE : BLACK;
        int adjusted = colour;
        for (int percent = 1; percent <= 100 && contrast(adjusted, background) < least; percent++) {
            adjusted = blend(colour, opposite, percent / 100.0);
        }
        return adjusted;
    }

    private static double luminance(int colour) {
        return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
    }

    private static double linear(int channel) {
        double value = (channel & 0xFF) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
