package life.ui.edit;

import java.util.function.UnaryOperator;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Orientation;
import life.core.Point;
import life.game.ChangeKind;
import life.game.piece.FloatingSelection;
import life.render.Tiling;

/** The rotations and flips of a piece. Hexagons rotate by 60° and flip as they are drawn, so they keep their neighbours. */
public enum Turn {
    CLOCKWISE(Orientation.CLOCKWISE),
    ANTICLOCKWISE(Orientation.ANTICLOCKWISE),
    LEFT_RIGHT(Orientation.FLIP_LEFT_RIGHT),
    TOP_BOTTOM(Orientation.FLIP_TOP_BOTTOM);

    /** Hexagons are moved one by one, so a piece may have only this many. */
    static final long MAX_HEXAGONS = 100_000;

    private final Orientation ofSquares;

    Turn(Orientation ofSquares) {
        this.ofSquares = ofSquares;
    }

    ChangeKind kind() {
        return ofSquares.swapsAxes() ? ChangeKind.ROTATE : ChangeKind.FLIP;
    }

    UnaryOperator<FloatingSelection> on(Tiling tiling) {
        return tiling == Tiling.HEXAGONAL ? this::ofHexagons : piece -> piece.oriented(ofSquares);
    }

    /** A turned parallelogram is no longer a box, so the new frame is the box round the cells, at the same corner. */
    private FloatingSelection ofHexagons(FloatingSelection piece) {
        Board cells = piece.cells();
        BoardBuilder builder = new BoardBuilder();
        cells.forEachCell((x, y) -> {
            Point to = ofHexagon(x - piece.frame().x(), y - piece.frame().y());
            builder.add(to.x(), to.y(), cells.stateAt(new Point(x, y)));
        });
        Board turned = builder.build(cells.automaton(), cells.edges());
        return turned.bounds()
                .map(frame -> new FloatingSelection(turned, frame, piece.corner()))
                .orElse(piece);
    }

    private Point ofHexagon(long x, long y) {
        return switch (this) {
            case CLOCKWISE -> new Point(x - y, x);
            case ANTICLOCKWISE -> new Point(y, y - x);
            case LEFT_RIGHT -> new Point(y - x, y);
            case TOP_BOTTOM -> new Point(x - y, -y);
        };
    }
}
