package life.render;

/**
 * The colours of a board, as ARGB. They differ in lightness as well as hue, to suit colour-blind users.
 *
 * @param young the colour of a newborn cell when colouring by age; old cells have the colour {@code alive}
 * @param beyond the colour outside a bounded board
 */
public record Palette(int dead, int alive, int young, int grid, int beyond) {

    public static final Palette LIGHT = new Palette(0xFFFFFFFF, 0xFF14549C, 0xFFF5A623, 0xFFD5DCE5, 0xFFE4E9EF);
    public static final Palette DARK = new Palette(0xFF0D1117, 0xFF58A6FF, 0xFFFFE9A8, 0xFF29323E, 0xFF20262F);

    /** A pixel with any live cell is at least 55% live colour, so that one glider is visible at every zoom. */
    private static final double MIN_SHADE = 0.55;

    /** A palette with transparent dead cells, for drawing over another image. */
    public static Palette overlay(int alive) {
        return new Palette(0, alive, alive, 0, 0);
    }

    /** The same colours with grid lines that show on a projector. */
    public Palette withBoldGrid() {
        return new Palette(dead, alive, young, Colours.blend(grid, 0xFF808892, 0.5), beyond);
    }

    /** The same colours with no grid lines, so that cells fill their squares. */
    public Palette withoutGrid() {
        return new Palette(dead, alive, young, dead, beyond);
    }

    /** The colour of a zoomed-out pixel, given the colour of a live cell and the share of its cells that are alive, from 0 to 1. */
    int shade(int colour, double density) {
        double weight = isOverlay() ? 1 : Math.min(1, MIN_SHADE + Math.pow(density, 0.7) * (1 - MIN_SHADE));
        return density == 0 ? dead : Colours.blend(dead, colour, weight);
    }

    /** The colour towards which a newborn cell glows. */
    int glow() {
        return Colours.isDark(dead) ? 0xFFD6FBFF : 0xFF12B5EA;
    }

    /** The colour of a live cell whose age is from 0 (newborn) to 1 (old). */
    int colourOfAge(double age) {
        return Colours.blend(young, alive, age);
    }

    /** Whether dead cells are transparent. An overlay is not shaded, so that it stands out from the image below. */
    boolean isOverlay() {
        return dead >>> 24 != 0xFF;
    }
}
