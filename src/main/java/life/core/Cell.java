package life.core;

import life.core.rule.Rule;

/** What becomes of one cell, and why. */
public final class Cell {

    private Cell() {}

    /** Conway's rule: what becomes of a cell that has this many live neighbours, from 0 to 8. */
    public static Prognosis prognosis(boolean alive, int neighbours) {
        if (neighbours < 0 || neighbours > 8) {
            throw new IllegalArgumentException("a cell has 0 to 8 neighbours, not " + neighbours);
        }
        if (!alive) {
            return neighbours == 3 ? Prognosis.BORN : Prognosis.BARREN;
        }
        return switch (neighbours) {
            case 0, 1 -> Prognosis.LONELY;
            case 2, 3 -> Prognosis.SURVIVES;
            default -> Prognosis.OVERCROWDED;
        };
    }

    /**
     * Any rule: what becomes of the cell at the centre of the neighbourhood. A cell that dies is lonely if it could
     * have survived with more neighbours, and otherwise overcrowded.
     */
    public static Prognosis prognosis(Rule rule, MooreNeighbourhood neighbourhood) {
        if (rule.equals(Rule.LIFE)) {
            return prognosis(neighbourhood.isCentreAlive(), neighbourhood.liveNeighbours());
        }
        boolean lives = rule.givesLife(neighbourhood);
        if (!neighbourhood.isCentreAlive()) {
            return lives ? Prognosis.BORN : Prognosis.BARREN;
        }
        if (lives) {
            return Prognosis.SURVIVES;
        }
        int neighbours = neighbourhood.liveNeighbours();
        return neighbours == 0 || neighbours < rule.mostNeighboursSurvived() ? Prognosis.LONELY : Prognosis.OVERCROWDED;
    }
}
