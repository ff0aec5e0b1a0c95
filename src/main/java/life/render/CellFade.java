package life.render;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;

/**
 * A board on which newborn cells glow and dead ones fade out, over four steps. After those nothing differs from one
 * step to the next, so nothing more is repainted.
 *
 * @param layers layer 0 is the board, and layer n holds the cells that changed within the last n steps
 */
public record CellFade(List<Board> layers) implements ShadedCells {

    private static final int STEPS = 4;

    /** A board on which nothing has changed yet. */
    public static CellFade of(Board board) {
        return withChanges(board, Collections.nCopies(STEPS, board.cleared()).stream());
    }

    /** A later generation. To limit the cost, only cells in the visible area glow or fade. */
    public CellFade followedBy(Board next, Box visible) {
        Board changed = next.cropped(visible).xor(board().cropped(visible));
        return withChanges(next, layers.stream().skip(1).map(changed::union));
    }

    /** One step later. */
    public CellFade faded() {
        return withChanges(board(), Stream.concat(Stream.of(board().cleared()), layers.subList(1, STEPS).stream()));
    }

    public boolean isFading() {
        return !layers.get(STEPS).isEmpty();
    }

    @Override
    public int colour(int index, Palette palette) {
        double strength = Integer.bitCount(index >> 1) / (double) STEPS;
        return (index & 1) == 1
                ? Colours.blend(palette.alive(), palette.glow(), 0.8 * strength)
                : Colours.blend(
                        palette.dead(), Colours.blend(palette.alive(), palette.glow(), 0.5), 0.3 * strength * strength);
    }

    private static CellFade withChanges(Board board, Stream<Board> changes) {
        return new CellFade(Stream.concat(Stream.of(board), changes).toList());
    }
}
