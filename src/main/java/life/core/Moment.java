package life.core;

import life.core.error.RefusalException;

/**
 * A board at a generation. Under a rule whose background flashes, the generation decides the background's state.
 *
 * @param generation from 0 to {@link #MAX_GENERATION}
 */
public record Moment(Board board, long generation) {

    public static final long MAX_GENERATION = 1_000_000_000_000_000_000L;

    public Moment {
        if (generation < 0 || generation > MAX_GENERATION) {
            throw new RefusalException("generation " + generation + " is outside the limit of 0 to 10^18");
        }
        board = board.withBackground(board.automaton().backgroundAt(generation));
    }

    /** A board at generation 0, or at generation 1 if its background flashes and is in that phase. */
    public static Moment first(Board board) {
        return new Moment(board, board.isBackgroundAlive() == board.automaton().backgroundAt(0) ? 0 : 1);
    }

    /** One generation later, by {@link Board#next()}. */
    public Moment next() {
        return new Moment(board.next(), generation + 1);
    }

    /**
     * The number of the generation that is so many later.
     *
     * @throws IllegalArgumentException with a message for the user, if that is backwards or past the limit
     */
    public long generationAfter(long generations) {
        if (generations < 0) {
            throw new RefusalException("cannot advance by " + generations + " generations");
        }
        if (generations > MAX_GENERATION - generation) {
            throw new RefusalException("advancing " + generations + " generations from generation " + generation
                    + " would pass the limit of 10^18");
        }
        return generation + generations;
    }

    /** Another board at the same generation. */
    public Moment with(Board other) {
        return new Moment(other, generation);
    }
}
