package life.core;

/** What becomes of a cell in the next generation, and why. */
public enum Prognosis {
    /** A live cell dies of too few neighbours. */
    LONELY,
    /** A live cell lives on. */
    SURVIVES,
    /** A live cell dies of too many neighbours. */
    OVERCROWDED,
    /** A dead cell comes to life. */
    BORN,
    /** A dead cell stays dead. */
    BARREN;

    /** Whether the cell is alive in the next generation. */
    public boolean isAlive() {
        return this == SURVIVES || this == BORN;
    }
}
