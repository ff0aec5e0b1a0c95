package life.core;

import life.core.rule.Automaton;

/** The cells round one cell of a board, looking across its edges. */
record BoardNeighbours(Board board, Point centre) implements Automaton.Neighbours {

    @Override
    public int stateAt(int dx, int dy) {
        return board.edges().locate(centre.plus(dx, dy)).map(board::stateAt).orElse(0);
    }

    @Override
    public boolean isOddCell() {
        return board.edges().isOddCell(centre);
    }
}
