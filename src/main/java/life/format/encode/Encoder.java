package life.format.encode;

import java.io.IOException;
import java.io.OutputStream;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.error.RefusalException;
import life.format.common.Limits;
import life.format.common.PatternData;

/** Writes one format. */
public interface Encoder {

    /** The length of text that is left for cells if the comments are as long as their limit allows. */
    long ROOM_FOR_CELLS = Limits.TEXT_LENGTH - 4L * Limits.COMMENT_CHARACTERS;

    void encode(PatternData pattern, PatternOutput out) throws IOException;

    /** Whether the text might pass its limit. Throws {@link RefusalException} if it certainly would. */
    boolean mayBeTooLong(Board board);

    /** Writes and flushes the pattern. A long text is measured first, so that a refusal leaves the stream untouched. */
    default void write(PatternData pattern, OutputStream out, CancellationToken token) throws IOException {
        PatternOutput.requireCommentsFit(pattern);
        if (mayBeTooLong(pattern.board())) {
            new PatternOutput(OutputStream.nullOutputStream(), token).write(pattern, this);
        }
        new PatternOutput(out, token).write(pattern, this);
    }

    /** The population, checked against the limit for formats that list every cell. */
    static long listedCells(Board board) {
        if (board.populationAsLong() > Limits.LISTED_CELLS) {
            throw new RefusalException("the pattern is past " + Limits.CELLS + "; save it as Macrocell (.mc)");
        }
        return board.populationAsLong();
    }

    /** How many characters a number takes. */
    static int length(long number) {
        return Long.toString(number).length();
    }
}
