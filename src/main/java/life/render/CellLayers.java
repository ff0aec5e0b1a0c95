package life.render;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import life.core.Board;

/**
 * Sets of cells that together decide each cell's colour. A cell's colour index has bit n set if layer n holds it. Under
 * two states the layers are those of {@link CellAges}. Under more they are the bit planes, so the index is the state.
 */
record CellLayers(List<Board> layers) {

    static CellLayers of(CellAges cells, Palette palette) {
        Board board = cells.board();
        if (!showsStates(board, palette)) {
            return new CellLayers(cells.layers());
        }
        int planes =
                Integer.SIZE - Integer.numberOfLeadingZeros(board.automaton().states() - 1);
        return new CellLayers(
                IntStream.range(0, planes).mapToObj(board::bitPlane).toList());
    }

    /** An overlay has one colour for all states. */
    static boolean showsStates(Board board, Palette palette) {
        return board.automaton().states() > 2 && !palette.isOverlay();
    }

    int count() {
        return layers.size();
    }

    /** The colour for each index. */
    int[] colours(Board board, Palette palette) {
        if (showsStates(board, palette)) {
            return IntStream.range(0, board.automaton().states())
                    .map(new StateColours(board.automaton(), palette)::of)
                    .toArray();
        }
        return IntStream.range(0, 1 << count())
                .map(Integer::bitCount)
                .map(age -> age == 0
                        ? palette.dead()
                        : palette.colourOfAge(age == count() ? 1 : (age - 1.0) / (count() - 1)))
                .toArray();
    }

    /** As many layers as this has, with no cells. */
    CellLayers cleared() {
        return new CellLayers(Collections.nCopies(count(), layers.get(0).cleared()));
    }
}
