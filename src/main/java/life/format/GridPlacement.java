package life.format;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.tree.Quadtree;

/** Puts the cells that were read on their grid, where Golly would, and refuses to drop any that lie outside it. */
final class GridPlacement {

    private final PatternBuilder draft;
    private final Optional<Format> format;

    GridPlacement(PatternBuilder draft, Optional<Format> format) {
        this.draft = draft;
        this.format = format;
    }

    Reading of(ParsedCells layout) throws PatternException {
        Edges grid = draft.rule().edges();
        if (grid.isInfinite() || layout.cells().isEmpty()) {
            return reading(layout.cells(), grid);
        }
        Quadtree cells = layout.positioned() ? layout.cells() : placed(layout, grid);
        if (grid.box().contains(bounds(cells))) {
            return reading(cells, grid);
        }
        BigInteger outside = cells.minus(grid.box().toTree()).population();
        String lie = outside.equals(BigInteger.ONE) ? "cell lies" : "cells lie";
        Edges larger = enlarged(grid, bounds(cells));
        String remedy = larger.isInfinite() ? "the infinite plane, :P0,0," : larger.toString();
        throw new PatternException(
                String.format(Locale.ROOT, "%,d %s outside the grid %s; %s would hold all", outside, lie, grid, remedy),
                reading(cells, larger));
    }

    /** Centres the frame. With no frame that fits, a file's own grid is filled from its corner. */
    private Quadtree placed(ParsedCells layout, Edges grid) {
        Box live = bounds(layout.cells());
        boolean framed = fits(layout.width(), grid.width()) && fits(layout.height(), grid.height());
        long dx = -((framed ? layout.width() : grid.width()) / 2);
        long dy = -((framed ? layout.height() : grid.height()) / 2);
        if ((framed || !draft.isGridChosen()) && grid.box().contains(live.translated(dx, dy))) {
            return layout.cells().translated(dx, dy);
        }
        return layout.cells().translated(-live.centre().x(), -live.centre().y());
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

    private static Box bounds(Quadtree cells) {
        return Box.around(cells).orElseThrow();
    }

    private Reading reading(Quadtree cells, Edges grid) throws PatternException {
        return draft.toReading(Board.empty(grid).withRule(draft.rule().rule()).withTree(cells), format);
    }
}
