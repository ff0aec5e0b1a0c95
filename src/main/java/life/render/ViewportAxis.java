package life.render;

import life.core.Edges;

/**
 * The mapping between cells and pixels along one axis of a viewport. It counts in blocks. When zoomed in, a block is
 * one cell of several pixels. When zoomed out, it is one pixel of several cells.
 *
 * @param firstBlock the index of the block at pixel 0
 * @param offset how many pixels of that block lie before pixel 0
 * @param length the number of pixels
 */
record ViewportAxis(Zoom zoom, long firstBlock, int offset, int length) {

    private static final long MAX_COORDINATE = Edges.INFINITE.box().right();

    /** An axis that puts a point at the given pixel. The point is a fraction, 0 to 1, into the cell's block. */
    static ViewportAxis placed(Zoom zoom, long cell, double fraction, double pixel, int length) {
        return new ViewportAxis(zoom, cell >> zoom.level(), 0, length)
                .panned((int) Math.round(pixel - fraction * zoom.pixels()));
    }

    /** An axis with the given range of cells in its centre. */
    static ViewportAxis centred(Zoom zoom, long firstCell, long lastCell, int length) {
        long blocks = (lastCell >> zoom.level()) - (firstCell >> zoom.level()) + 1;
        long middle = ((firstCell >> zoom.level()) + blocks / 2) << zoom.level();
        return placed(zoom, middle, blocks % 2 / 2.0, length / 2.0, length);
    }

    /** The first cell shown by a pixel, clamped to the coordinate limit. */
    long cellAt(double pixel) {
        long block = clampBlock(firstBlock + (long) Math.floor((pixel + offset) / zoom.pixels()));
        return Math.max(-MAX_COORDINATE, block << zoom.level());
    }

    long lastCellAt(int pixel) {
        return cellAt(pixel) | ((1L << zoom.level()) - 1);
    }

    /** The first pixel of a cell's block. The distance is clamped to 2^20 blocks, so that it fits an int. */
    int pixelOf(long cell) {
        long blocks = Math.max(-(1 << 20), Math.min(1 << 20, (cell >> zoom.level()) - firstBlock));
        return (int) blocks * zoom.pixels() - offset;
    }

    /** The axis after the content has moved right or down by a number of pixels. */
    ViewportAxis panned(int pixels) {
        int start = offset - pixels;
        long block = firstBlock + Math.floorDiv(start, zoom.pixels());
        long reach = (MAX_COORDINATE >> zoom.level()) + length;
        return new ViewportAxis(
                zoom, Math.max(-reach, Math.min(reach, block)), Math.floorMod(start, zoom.pixels()), length);
    }

    /** The axis at another zoom, with the same cell at the given pixel. */
    ViewportAxis zoomed(Zoom newZoom, double pixel) {
        double blocks = (pixel + offset) / zoom.pixels();
        long middleOfBlock = cellAt(pixel) + ((1L << zoom.level()) >> 1);
        return placed(newZoom, middleOfBlock, blocks - Math.floor(blocks), pixel, length);
    }

    /** The axis of a range of these pixels. */
    ViewportAxis part(int start, int newLength) {
        return new ViewportAxis(zoom, firstBlock, offset, newLength).panned(-start);
    }

    private long clampBlock(long block) {
        return Math.max(-MAX_COORDINATE >> zoom.level(), Math.min(MAX_COORDINATE >> zoom.level(), block));
    }
}
