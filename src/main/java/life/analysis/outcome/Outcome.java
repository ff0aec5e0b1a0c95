package life.analysis.outcome;

/**
 * What becomes of a piece and the rest of the board. It is what a simulation showed, and no proof about later generations.
 *
 * @param text a sentence for the user, such as "The glider is eaten"
 * @param generations how far the board was run
 */
public record Outcome(Rating rating, String text, long generations) {

    /** The kinds of outcome. */
    public enum Rating {
        /** Each side runs as it would without the other. */
        NO_REACTION,
        /** Spaceships are turned, eaten or caught in a loop. Nothing that stays in place is lost or added. */
        CLEAN,
        /** A still life, an oscillator or a gun is destroyed. */
        DAMAGE,
        /** They react in another way: something new is left, or the result is not known. */
        REACTION,
        /** There is nothing to react with, or the board could not be examined. */
        UNKNOWN
    }
}
