package life.analysis.outcome;

/**
 * What becomes of a piece and the rest of the board. It is what a simulation showed, and no proof about later generations.
 *
 * @param text a sentence for the user, such as "The glider is eaten"
 * @param generations how far the board was run
 */
public record Outcome(Verdict verdict, String text, long generations) {

    /** The kinds of outcome. */
    public enum Verdict {
        /** Each part ends as it would have without the other. */
        NO_REACTION,
        /** Spaceships or streams vanish, nothing is left behind, and nothing else is harmed. */
        CLEAN,
        /** The same, but only some of the guns' spaceships vanish. */
        PARTLY_CLEAN,
        /** Something stationary is destroyed, something new is left, or the reaction goes on. */
        REACTION,
        /** There is nothing to react with, or the board could not be examined. */
        UNKNOWN
    }
}
