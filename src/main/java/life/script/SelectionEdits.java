package life.script;

import java.util.Optional;
import java.util.function.UnaryOperator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.error.RefusalException;
import life.game.piece.FloatingSelection;

/** Golly's meanings of the edits that act on a layer's selection. */
final class SelectionEdits {

    private SelectionEdits() {}

    /** Flips or rotates the selection about its middle cell. It replaces whatever it comes to cover. */
    static void turn(Layer layer, Orientation orientation) {
        Board board = layer.board();
        Box from = layer.requireSelection();
        long shift = (from.width() - 1) / 2 - (from.height() - 1) / 2;
        Box to = orientation.swapsAxes()
                ? new Box(from.x() + shift, from.y() - shift, /* width= */ from.height(), /* height= */ from.width())
                : from;
        RefusalException.require(board.edges().box().contains(to), "the selection would be outside the grid");
        Board turned = FloatingSelection.of(board, from)
                .oriented(orientation)
                .movedTo(new Point(to.x(), to.y()))
                .aloneOn(board);
        layer.edit(board.erased(from).erased(to).union(turned));
        layer.select(Optional.of(to));
    }

    /** Advances the cells inside or outside the selection by themselves. A cell that crosses its border is dropped. */
    static void advance(Layer layer, boolean inside, long generations, UnaryOperator<Moment> next) {
        Box area = layer.requireSelection();
        UnaryOperator<Board> part = board -> inside ? board.cropped(area) : board.erased(area);
        Board moving = part.apply(layer.board());
        Board still = layer.board().minus(moving);
        for (long step = 0; step < generations && !moving.isEmpty(); step++) {
            moving = part.apply(next.apply(layer.now().with(moving)).board());
        }
        layer.edit(still.union(moving));
    }
}
