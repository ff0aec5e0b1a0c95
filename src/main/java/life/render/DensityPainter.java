package life.render;

import java.util.stream.IntStream;
import life.core.Board;
import life.core.Box;
import life.core.tree.Branch;
import life.core.tree.Leaf;
import life.core.tree.Node;
import life.core.tree.Quadtree;

/**
 * Paints a board when zoomed out, shading each pixel by the share of its cells that are alive. It walks the old and the
 * new quadtree together, and skips the subtrees that they share.
 */
final class DensityPainter {

    private final Raster raster;
    private final Viewport viewport;
    private final Box cells;
    private final PixelRect region;
    private final int level;
    private final int[] shades;

    /** Only the pixels that show the box {@code cells} are painted. */
    DensityPainter(Raster raster, Viewport viewport, Palette palette, Box cells) {
        this.raster = raster;
        this.viewport = viewport;
        this.cells = cells;
        this.region = viewport.regionOf(cells).intersection(viewport.region());
        this.level = viewport.zoom().level();
        int steps = 1 << (2 * Math.min(level, Leaf.LEVEL - 1));
        this.shades = IntStream.rangeClosed(0, steps)
                .map(i -> palette.shade((double) i / steps))
                .toArray();
    }

    void paintChanges(Board oldBoard, Board newBoard, DirtyRegion dirty) {
        Quadtree before = oldBoard.tree();
        Quadtree after = newBoard.tree();
        int rootLevel =
                Math.max(level + 1, Math.max(before.root().level(), after.root().level()));
        Branch root = after.root(rootLevel);
        paintChildren(before.root(rootLevel), root, -root.half(), -root.half(), dirty);
    }

    private void paintChildren(Branch before, Branch after, long left, long top, DirtyRegion dirty) {
        long side = after.half();
        for (int i = 0; i < 4; i++) {
            Node oldNode = before.child(i % 2, i / 2);
            Node newNode = after.child(i % 2, i / 2);
            long x = left + i % 2 * side;
            long y = top + i / 2 * side;
            boolean outside = x > cells.right() || y > cells.bottom() || x + side <= cells.x() || y + side <= cells.y();
            if (oldNode == newNode || outside) {
                continue;
            }
            if (newNode instanceof Branch branch && newNode.level() > level) {
                paintChildren((Branch) oldNode, branch, x, y, dirty);
            } else {
                paintNode(newNode, viewport.pixelX(x), viewport.pixelY(y), dirty);
            }
        }
    }

    /** Paints a node that covers one pixel, or a leaf that covers several. */
    private void paintNode(Node node, int left, int top, DirtyRegion dirty) {
        int side = 1 << (node.level() - level);
        PixelRect part = region.intersection(new PixelRect(left, top, left + side, top + side));
        dirty.add(part);
        if (node instanceof Leaf leaf && side > 1) {
            for (int y = part.top(); y < part.bottom(); y++) {
                for (int x = part.left(); x < part.right(); x++) {
                    raster.pixels()[y * raster.width() + x] = shades[population(leaf, x - left, y - top)];
                }
            }
        } else {
            double density = Math.scalb((double) node.population(), -2 * level);
            raster.fill(part, shades[(int) Math.ceil(density * (shades.length - 1))]);
        }
    }

    /** The number of live cells in one pixel of a leaf. */
    private int population(Leaf leaf, int column, int row) {
        long columns = Leaf.span(column << level, ((column + 1) << level) - 1);
        int population = 0;
        for (int y = row << level; y < (row + 1) << level; y++) {
            population += Long.bitCount(leaf.row(y) & columns);
        }
        return population;
    }
}
