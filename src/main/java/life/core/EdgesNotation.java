package life.core;

import static life.core.error.RefusalException.require;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Edges.Seam;
import life.core.Edges.Surface;

/** Golly's notation for bounded grids: a colon, a letter for the shape, and the size. */
final class EdgesNotation {

    private static final String SIZE = "(\\d{1,30})(\\*?)([+-]\\d{1,10}|)(\\*?)";
    private static final String GRID = ":([PTKCS])" + SIZE + "(?:," + SIZE + ")?,?";

    /** A width or a height, with its optional * (reversed edge) and shift. */
    private record Extent(int size, boolean starred, long shift) {

        static Extent of(Matcher grid, int group) {
            int size = new BigInteger(grid.group(group))
                    .min(BigInteger.valueOf(Integer.MAX_VALUE))
                    .intValue();
            String shift = grid.group(group + 2);
            boolean starred = !(grid.group(group + 1) + grid.group(group + 3)).isEmpty();
            return new Extent(size, starred, shift.isEmpty() ? 0 : Long.parseLong(shift));
        }

        Seam shifted() {
            return new Seam(false, size == 0 ? 0 : shift % size);
        }

        /** On a reversed edge any shift acts as 1, and an odd size cancels it. */
        Seam reversed() {
            return new Seam(true, shift != 0 && size % 2 == 0 ? 1 : 0);
        }
    }

    private EdgesNotation() {}

    static Edges parse(String suffix) {
        return suffix.isBlank()
                ? Edges.INFINITE
                : read(suffix.replaceAll("(?U)\\s", "").toUpperCase(Locale.ROOT));
    }

    private static Edges read(String suffix) {
        Matcher grid = Pattern.compile(GRID).matcher(suffix);
        require(grid.matches(), "a grid is a letter (P, T, K, C or S) and a size, such as :T30,20");
        char shape = grid.group(1).charAt(0);
        Extent across = Extent.of(grid, 2);
        Extent down = grid.group(6) == null ? new Extent(across.size, false, 0) : Extent.of(grid, 6);
        boolean shifted = across.shift != 0 || down.shift != 0;
        boolean finite = across.size > 0 && down.size > 0;
        require(shape == 'K' || !(across.starred || down.starred), "only a Klein bottle takes a *");
        require(shape == 'T' || shape == 'K' || !shifted, "only a torus or a Klein bottle can be shifted");
        require(across.shift == 0 || down.shift == 0, "only one side of a grid can be shifted");
        require(finite || ((shape == 'P' || shape == 'T') && !shifted), "this kind of grid cannot be endless");
        require(shape != 'S' || across.size == down.size, "a sphere must be as high as it is wide");
        return switch (shape) {
            case 'P' -> Edges.walls(across.size, down.size);
            case 'T' -> new Edges(Surface.WRAP, across.size, down.size, across.shifted(), down.shifted());
            case 'K' -> kleinBottle(across, down);
            case 'C' -> new Edges(Surface.CROSS_SURFACE, across.size, down.size, across.reversed(), down.reversed());
            default -> new Edges(Surface.SPHERE, across.size, down.size, Seam.PLAIN, Seam.PLAIN);
        };
    }

    static String format(Edges edges) {
        return switch (edges.surface()) {
            case INFINITE -> "";
            case WALLS -> ":P" + edges.width() + "," + edges.height();
            case WRAP -> ":T" + markedSizes(edges);
            case KLEIN_BOTTLE -> ":K" + markedSizes(edges);
            case CROSS_SURFACE -> ":C" + edges.width() + "," + edges.height();
            case SPHERE -> ":S" + edges.width() + (edges.width() == edges.height() ? "" : "," + edges.height());
        };
    }

    private static Edges kleinBottle(Extent across, Extent down) {
        require(!(across.starred && down.starred), "a Klein bottle has a * on one side only");
        require((across.starred ? down : across).shift == 0, "a Klein bottle's shift goes on the side with the *");
        return across.starred
                ? new Edges(Surface.KLEIN_BOTTLE, across.size, down.size, across.reversed(), Seam.PLAIN)
                : new Edges(Surface.KLEIN_BOTTLE, across.size, down.size, Seam.PLAIN, down.reversed());
    }

    private static String markedSizes(Edges edges) {
        return edges.width() + marks(edges.topAndBottom()) + "," + edges.height() + marks(edges.sides());
    }

    private static String marks(Seam seam) {
        return (seam.reversed() ? "*" : "") + (seam.shift() > 0 ? "+" : "") + (seam.shift() == 0 ? "" : seam.shift());
    }
}
