package life.format;

import java.io.IOException;
import life.core.Board;

/** Writes one format. */
interface Encoder {

    /** The text that the cells can have, when the comments have all that they may. */
    long ROOM_FOR_CELLS = Limits.TEXT_BYTES - 4L * Limits.COMMENT_CHARACTERS;

    void encode(Pattern pattern, PatternOutput out) throws IOException;

    /**
     * Whether the text might pass its limit, so that it should be measured before any of it is written.
     *
     * @throws PatternException if the board is too large beyond doubt
     */
    boolean mayBeTooLong(Board board) throws PatternException;

    /** The population, for a format that lists every cell. */
    static long listedCells(Board board) throws PatternException {
        long population = board.tree().root().population();
        if (population > Limits.LISTED_CELLS) {
            throw new PatternException("the pattern is past " + Limits.CELLS + "; save it as Macrocell (.mc)");
        }
        return population;
    }

    /** How many characters a number takes. */
    static int length(long number) {
        return Long.toString(number).length();
    }
}
