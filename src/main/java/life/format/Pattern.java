package life.format;

import life.core.Board;
import life.core.Moment;

/** The contents of a pattern file: a board at a generation, and its metadata. */
public record Pattern(Moment moment, Description description) {

    /** A board at generation 0, with no description. */
    public static Pattern of(Board board) {
        return new Pattern(new Moment(board, 0), Description.NONE);
    }

    public Board board() {
        return moment.board();
    }
}
