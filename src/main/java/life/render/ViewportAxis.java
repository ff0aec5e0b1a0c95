package life.render;

import life.core.tree.Quadtree;

/**
 * One direction of a viewport. It counts in blocks: a block is one cell close up, and one pixel from afar.
 *
 * @param firstBlock the first block in view
 * @param offset how many of that block's pixels are out of view
 * @param length in pixels
 */
record ViewportAxis(Zoom zoom, long firstBlock, int offset, int length) {

    /** The axis on which a place, some fraction of the way through a cell's block, is at a pixel. */
    static ViewportAxis placed(Zoom zoom, long cell, double fraction, double pixel, int length) {
        return new ViewportAxis(zoom, cell >> zoom.level(), 0, length)
                .panned((int) Math.round(pixel - fraction * zoom.pixels()));
    }

    /** The axis with a run of cells in the middle. */
    static ViewportAxis centred(Zoom zoom, long firstCell, long lastCell, int length) {
        long blocks = (lastCell >> zoom.level()) - (firstCell >> zoom.level()) + 1;
        long middle = ((firstCell >> zoom.level()) + blocks / 2) << zoom.level();
        return placed(zoom, middle, blocks % 2 / 2.0, length / 2.0, length);
    }

    /** The cell at a pixel, or the nearest one within the coordinate limit. */
    long cellAt(double pixel) {
        long block = clampBlock(firstBlock + (long) Math.floor((pixel + offset) / zoom.pixels()));
        return Math.max(-Quadtree.LIMIT, block << zoom.level());
    }

    long lastCell() {
        return cellAt(length - 1) | ((1L << zoom.level()) - 1);
    }

    /** The first pixel of a cell's block. For cells far out of view this is merely far out of view too. */
    int pixelOf(long cell) {
        long blocks = Math.max(-(1 << 20), Math.min(1 << 20, (cell >> zoom.level()) - firstBlock));
        return (int) blocks * zoom.pixels() - offset;
    }

    /** The axis after the picture has moved by some pixels. */
    ViewportAxis panned(int pixels) {
        int start = offset - pixels;
        long block = firstBlock + Math.floorDiv(start, zoom.pixels());
        long reach = (Quadtree.LIMIT >> zoom.level()) + length;
        return new ViewportAxis(
                zoom, Math.max(-reach, Math.min(reach, block)), Math.floorMod(start, zoom.pixels()), length);
    }

    ViewportAxis zoomed(Zoom newZoom, double pixel) {
        double blocks = (pixel + offset) / zoom.pixels();
        long middleOfBlock = cellAt(pixel) + ((1L << zoom.level()) >> 1);
        return placed(newZoom, middleOfBlock, blocks - Math.floor(blocks), pixel, length);
    }

    /** Some of the pixels, as an axis of their own. */
    ViewportAxis part(int start, int newLength) {
        return new ViewportAxis(zoom, firstBlock, offset, newLength).panned(-start);
    }

    /** The axis on which each cell stands where the one some cells further on stood. */
    ViewportAxis shifted(long cells) {
        return new ViewportAxis(zoom, firstBlock - (cells >> zoom.level()), offset, length);
    }

    private long clampBlock(long block) {
        return Math.max(-Quadtree.LIMIT >> zoom.level(), Math.min(Quadtree.LIMIT >> zoom.level(), block));
    }
}
