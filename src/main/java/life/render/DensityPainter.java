package life.render;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Box;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * Paints a board when zoomed out, shading each pixel by the share of its cells that are in state 1, or under a History
 * rule in any odd state. A pixel with none of those takes the colour of one of its other occupied cells, such as a trail.
 * The old and the new quadtrees are walked together, and the subtrees that they share are skipped.
 */
final class DensityPainter {

    private final Raster raster;
    private final Viewport viewport;
    private final int[] colours;
    private final boolean oddStatesLive;
    private final Box cells;
    private final int level;
    private final int[] shades;

    /**
     * Only the pixels that show the box {@code cells} are painted.
     *
     * @param colours for each state
     * @param oddStatesLive whether every odd state adds to a pixel's shade, or only state 1
     */
    DensityPainter(Raster raster, Viewport viewport, Palette palette, int[] colours, boolean oddStatesLive, Box cells) {
        this.raster = raster;
        this.viewport = viewport;
        this.colours = colours;
        this.oddStatesLive = oddStatesLive;
        this.cells = cells;
        this.level = viewport.zoom().level();
        int steps = 1 << (2 * Math.min(level, Leaf.LEVEL - 1));
        this.shades = IntStream.rangeClosed(0, steps)
                .map(i -> palette.shade(colours[1], (double) i / steps))
                .toArray();
    }

    void paintChanges(List<Quadtree> before, List<Quadtree> after, DirtyRegion dirty) {
        int rootLevel = Stream.concat(before.stream(), after.stream())
                .mapToInt(layer -> layer.root().level())
                .reduce(level + 1, Math::max);
        long half = 1L << (rootLevel - 1);
        paintChildren(roots(before, rootLevel), roots(after, rootLevel), -half, -half, dirty);
    }

    /** Each array has one branch for each layer. */
    private void paintChildren(Node[] before, Node[] after, long left, long top, DirtyRegion dirty) {
        long side = ((Branch) after[0]).half();
        Node[] oldNodes = new Node[after.length];
        Node[] newNodes = new Node[after.length];
        for (int i = 0; i < 4; i++) {
            long x = left + i % 2 * side;
            long y = top + i / 2 * side;
            boolean changed = false;
            for (int layer = 0; layer < after.length; layer++) {
                oldNodes[layer] = ((Branch) before[layer]).child(i % 2, i / 2);
                newNodes[layer] = ((Branch) after[layer]).child(i % 2, i / 2);
                changed |= oldNodes[layer] != newNodes[layer];
            }
            boolean outside = x > cells.right() || y > cells.bottom() || x + side <= cells.x() || y + side <= cells.y();
            if (!changed || outside) {
                continue;
            }
            if (newNodes[0].level() == level) {
                paintPixel(newNodes, viewport.pixelX(x, y), viewport.pixelY(y), dirty);
            } else if (newNodes[0] instanceof Branch) {
                paintChildren(oldNodes, newNodes, x, y, dirty);
            } else {
                paintLeaves(leaves(oldNodes), leaves(newNodes), x, y, dirty);
            }
        }
    }

    private void paintPixel(Node[] nodes, int x, int y, DirtyRegion dirty) {
        PixelRect pixel = new PixelRect(x, y, x + 1, y + 1);
        boolean countsLiving = nodes.length == 1 || (oddStatesLive && !nodes[0].isEmpty());
        raster.fill(
                pixel,
                countsLiving
                        ? shade(Math.scalb((double) nodes[0].population(), -2 * level))
                        : colourOf(sampleLeaves(nodes), 0, 0, Leaf.SIDE));
        dirty.add(pixel);
    }

    /** Paints the pixels whose cells have changed, in leaves that cover several pixels. */
    private void paintLeaves(Leaf[] before, Leaf[] after, long left, long top, DirtyRegion dirty) {
        int side = 1 << level;
        for (int row = 0; row < Leaf.SIDE; row += side) {
            long changed = changedColumns(before, after, row, side);
            long y = top + row;
            if (changed != 0 && y + side > cells.y() && y <= cells.bottom()) {
                paintRow(after, row, changed, viewport.pixelX(left, y), viewport.pixelY(y), dirty);
            }
        }
    }

    /** Paints the pixels that show some columns of the leaves, in the row of pixels that starts at (left, y). */
    private void paintRow(Leaf[] leaves, int row, long columns, int left, int y, DirtyRegion dirty) {
        if (y < 0 || y >= raster.height()) {
            return;
        }
        int side = 1 << level;
        int first = left + (Long.numberOfTrailingZeros(columns) >> level);
        int x = first;
        for (long rest = columns; rest != 0; ) {
            int column = Long.numberOfTrailingZeros(rest) & -side;
            rest &= ~Leaf.span(column, column + side - 1);
            x = left + (column >> level);
            if (x >= 0 && x < raster.width()) {
                raster.pixels()[y * raster.width() + x] = leaves.length == 1
                        ? shades[population(leaves[0], column, row, side)]
                        : colourOf(leaves, column, row, side);
            }
        }
        dirty.add(new PixelRect(first, y, x + 1, y + 1));
    }

    private static long changedColumns(Leaf[] before, Leaf[] after, int top, int rows) {
        long changed = 0;
        for (int layer = 0; layer < after.length; layer++) {
            for (int y = top; y < top + rows; y++) {
                changed |= before[layer].row(y) ^ after[layer].row(y);
            }
        }
        return changed;
    }

    private static int population(Leaf leaf, int left, int top, int side) {
        long columns = Leaf.span(left, left + side - 1);
        int population = 0;
        for (int y = top; y < top + side; y++) {
            population += Long.bitCount(leaf.row(y) & columns);
        }
        return population;
    }

    /** The colour of a square in the bit planes of a leaf. If none of its cells lives, the highest state sampled wins. */
    private int colourOf(Leaf[] planes, int left, int top, int side) {
        long columns = Leaf.span(left, left + side - 1);
        int living = 0;
        int other = 0;
        for (int y = top; y < top + side; y++) {
            long higher = 0;
            for (int bit = 1; bit < planes.length; bit++) {
                higher |= planes[bit].row(y) & columns;
            }
            living += Long.bitCount(planes[0].row(y) & columns & (oddStatesLive ? -1 : ~higher));
            if (living == 0 && higher != 0) {
                other = Math.max(other, CellPainter.colourIndex(planes, Long.numberOfTrailingZeros(higher), y));
            }
        }
        return living > 0 ? shade((double) living / (side * side)) : colours[other];
    }

    private int shade(double density) {
        return shades[(int) Math.ceil(density * (shades.length - 1))];
    }

    /** The leaves at one place in the nodes: where the lowest plane that has any cells has the most. */
    private static Leaf[] sampleLeaves(Node[] planes) {
        Node[] nodes = planes.clone();
        int guide = 0;
        while (guide < nodes.length - 1 && nodes[guide].isEmpty()) {
            guide++;
        }
        while (nodes[guide] instanceof Branch branch) {
            int fullest = 0;
            for (int i = 1; i < 4; i++) {
                long most = branch.child(fullest % 2, fullest / 2).population();
                fullest = branch.child(i % 2, i / 2).population() > most ? i : fullest;
            }
            for (int bit = 0; bit < nodes.length; bit++) {
                nodes[bit] = ((Branch) nodes[bit]).child(fullest % 2, fullest / 2);
            }
        }
        return leaves(nodes);
    }

    private static Leaf[] leaves(Node[] nodes) {
        return Arrays.copyOf(nodes, nodes.length, Leaf[].class);
    }

    private static Node[] roots(List<Quadtree> layers, int rootLevel) {
        return layers.stream().map(layer -> layer.root(rootLevel)).toArray(Node[]::new);
    }
}
