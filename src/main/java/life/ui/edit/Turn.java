package life.ui.edit;

import life.core.Board;
import life.core.BoardBuilder;
import life.core.Orientation;
import life.core.Point;
import life.game.piece.FloatingSelection;

/** Turns a piece of hexagons. They rotate by 60° and flip as they are drawn, so they keep their neighbours. */
final class Turn {

    /** Hexagons are moved one by one, so a piece may have only this many. */
    static final long MAX_HEXAGONS = 100_000;

    private Turn() {}

    /** A turned parallelogram is no longer a box, so the new frame is the box round the cells, at the same corner. */
    static FloatingSelection ofHexagons(FloatingSelection piece, Orientation turn) {
        Board cells = piece.cells();
        BoardBuilder builder = new BoardBuilder();
        cells.forEachCell((x, y) -> {
            Point to = ofHexagon(x - piece.frame().x(), y - piece.frame().y(), turn);
            builder.add(to.x(), to.y(), cells.stateAt(new Point(x, y)));
        });
        Board turned = builder.build(cells.automaton(), cells.edges());
        return turned.bounds()
                .map(frame -> new FloatingSelection(turned, frame, piece.corner()))
                .orElse(piece);
    }

    private static Point ofHexagon(long x, long y, Orientation turn) {
        return switch (turn) {
            case CLOCKWISE -> new Point(x - y, x);
            case ANTICLOCKWISE -> new Point(y, y - x);
            case FLIP_LEFT_RIGHT -> new Point(y - x, y);
            case FLIP_TOP_BOTTOM -> new Point(x - y, -y);
            default -> throw new IllegalArgumentException("no command turns hexagons by " + turn);
        };
    }
}
