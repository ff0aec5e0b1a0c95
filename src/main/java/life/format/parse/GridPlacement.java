package life.format.parse;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Edges;

/**
 * Parsed cells placed on their bounded grid, where Golly would place them.
 *
 * @param error present if cells lie outside the grid; the board then has a larger grid, so that no cell is dropped
 */
record GridPlacement(Board board, Optional<String> error) {

    static GridPlacement of(ParsedCells parsed, Edges grid, boolean isGridOverridden) {
        if (grid.isInfinite() || parsed.board().isEmpty()) {
            return new GridPlacement(parsed.board().withEdges(grid), Optional.empty());
        }
        Board cells = parsed.hasPosition() ? parsed.board() : centred(parsed, grid, isGridOverridden);
        Box live = cells.bounds().orElseThrow();
        if (grid.box().contains(live)) {
            return new GridPlacement(cells.withEdges(grid), Optional.empty());
        }
        BigInteger outside = cells.erased(grid.box()).population();
        String lie = outside.equals(BigInteger.ONE) ? "cell lies" : "cells lie";
        Edges larger = enlarged(grid, live);
        String remedy = larger.isInfinite() ? "the infinite plane, :P0,0," : larger.toString();
        String error =
                String.format(Locale.ROOT, "%,d %s outside the grid %s; %s would hold all", outside, lie, grid, remedy);
        return new GridPlacement(cells.withEdges(larger), Optional.of(error));
    }

    /**
     * Centres the frame if it fits the grid. Otherwise the cells start at the corner of the file's own grid. If they do
     * not fit there, or the user chose the grid, the live cells are centred.
     */
    private static Board centred(ParsedCells parsed, Edges grid, boolean isGridOverridden) {
        Box live = parsed.board().bounds().orElseThrow();
        boolean frameFits = fits(parsed.width(), grid.width()) && fits(parsed.height(), grid.height());
        long dx = -((frameFits ? parsed.width() : grid.width()) / 2);
        long dy = -((frameFits ? parsed.height() : grid.height()) / 2);
        return (frameFits || !isGridOverridden) && grid.box().contains(live.translated(dx, dy))
                ? parsed.board().translated(dx, dy)
                : parsed.board().translated(-live.centre().x(), -live.centre().y());
    }

    private static boolean fits(long length, int gridLength) {
        return length > 0 && (gridLength == 0 || length <= gridLength);
    }

    private static Edges enlarged(Edges grid, Box live) {
        long width = enlarged(grid.width(), live.x(), live.right());
        long height = enlarged(grid.height(), live.y(), live.bottom());
        long longer = Math.max(width, height);
        if (longer > Edges.MAX_SIZE) {
            return Edges.INFINITE;
        }
        return grid.kind() == Edges.Kind.SPHERE
                ? grid.resized((int) longer, (int) longer)
                : grid.resized((int) width, (int) height);
    }

    private static long enlarged(int length, long first, long last) {
        return length == 0 ? 0 : Math.max(length, Math.max(-2 * first, 2 * last + 1));
    }
}
