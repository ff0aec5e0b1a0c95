package life.format;

import java.util.Collection;
import life.core.Board;
import life.core.error.RefusalException;
import life.format.parse.ApgcodeParser;

/**
 * Apgcodes: the identifiers that Catagolue gives to objects, such as {@code xq4_153} for the glider. After the prefix, each character
 * is a column of five cells; {@code w}, {@code x} and {@code y} shorten gaps, and {@code z} starts the next five rows.
 */
public final class Apgcode {

    private Apgcode() {}

    /** Whether the text starts as an apgcode does. It may still be one that {@link #decode} refuses. */
    public static boolean looksLike(String text) {
        return ApgcodeParser.looksLike(text);
    }

    /** The cells of a code, from (0, 0) on the infinite plane. A code holds no rule, so the board's is Conway's. */
    public static Board decode(String apgcode) throws PatternException {
        try {
            return ApgcodeParser.decode(apgcode);
        } catch (RefusalException refusal) {
            throw new PatternException(refusal);
        }
    }

    /**
     * The canonical code of an object, without the prefix. It is the shortest code, and then the first in ASCII order,
     * over all phases and all orientations that leave the rule unchanged. An object with no cells is {@code 0}.
     *
     * @throws IllegalArgumentException if a phase is more than 10,000 cells wide or high
     */
    public static String encode(Collection<Board> phases) {
        return ApgcodeEncoder.canonical(phases);
    }
}
