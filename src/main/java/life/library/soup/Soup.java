package life.library.soup;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.CellVisitor;

/**
 * A random soup. Its cells are the 256 bits of the SHA-256 hash of its identifier, row by row, and their images under
 * the symmetry.
 *
 * @param id a search's seed followed directly by the soup's number, such as {@code k_abc12}
 */
public record Soup(Symmetry symmetry, String id) {

    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Soup::newDigest);

    /** The soup on the infinite plane, under Conway's rule. */
    public Board board() {
        BoardBuilder cells = new BoardBuilder();
        forEachCell(cells::add);
        return cells.build();
    }

    /** Visits the live cells, some of them perhaps more than once. */
    public void forEachCell(CellVisitor visitor) {
        ByteBuffer hash = ByteBuffer.wrap(SHA_256.get().digest(id.getBytes(StandardCharsets.UTF_8)));
        for (int last = Long.SIZE - 1; hash.hasRemaining(); last += Long.SIZE) {
            for (long bits = hash.getLong(); bits != 0; bits &= bits - 1) {
                symmetry.forEachCellOf(last - Long.numberOfTrailingZeros(bits), visitor);
            }
        }
    }

    private static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("every Java runtime has SHA-256", e);
        }
    }
}
