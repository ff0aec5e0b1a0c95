package life.render;

/**
 * The colours of a board, as ARGB. They differ in lightness and not in hue alone, for the sake of colour-blind eyes.
 *
 * @param young the colour of a newborn cell when cells are coloured by age; old ones have the live colour
 * @param beyond what lies outside a bounded board
 */
public record Palette(int dead, int alive, int young, int grid, int beyond) {

    public static final Palette LIGHT = new Palette(0xFFFFFFFF, 0xFF14549C, 0xFFF5A623, 0xFFE9EDF2, 0xFFE4E9EF);
    public static final Palette DARK = new Palette(0xFF0D1117, 0xFF58A6FF, 0xFFFFE9A8, 0xFF1B222C, 0xFF20262F);

    /** The faintest shade, so that a lone glider shows from any distance. */
    private static final double MIN_SHADE = 0.55;

    /** Live cells of one colour on nothing, to lay over another picture. */
    public static Palette overlay(int alive) {
        return new Palette(0, alive, alive, 0, 0);
    }

    /** The same colours with no grid lines, so that cells fill their squares. */
    public Palette withoutGrid() {
        return new Palette(dead, alive, young, dead, beyond);
    }

    /** The colour of a pixel of which some part, from 0 to 1, is alive. */
    public int shade(double density) {
        return density == 0
                ? dead
                : isOverlay()
                        ? alive
                        : blend(dead, alive, Math.min(1, MIN_SHADE + Math.pow(density, 0.7) * (1 - MIN_SHADE)));
    }

    /** The colour of a cell that is some of the way, from 0 to 1, from newborn to old. */
    int colourOfAge(double age) {
        return blend(young, alive, age);
    }

    /** Cells laid over another picture are not shaded, or they would not stand out from it. */
    private boolean isOverlay() {
        return dead >>> 24 != 0xFF;
    }

    private static int blend(int from, int to, double weight) {
        int blend = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            blend |= (int) Math.round((from >>> shift & 0xFF) * (1 - weight) + (to >>> shift & 0xFF) * weight) << shift;
        }
        return blend;
    }
}
