package life.analysis;

/** How a run ends: it {@linkplain Settling settles}, it {@linkplain Growth keeps growing}, or neither was seen. */
public sealed interface Ending permits Settling, Growth, Ending.Unknown {

    /**
     * The board was not seen to settle or to grow steadily.
     *
     * @param searchedTo the last generation that was searched
     * @param limit why the search went no further
     */
    record Unknown(long searchedTo, Limit limit) implements Ending {}

    /** The limits that can end a search without an answer. */
    enum Limit {
        /** It has looked as far ahead as it was asked to. */
        GENERATIONS,
        /** The board has too many cells to follow. */
        POPULATION,
        /** A cell would pass the coordinate limit. */
        COORDINATES
    }
}
