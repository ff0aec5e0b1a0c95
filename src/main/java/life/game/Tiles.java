package life.game;

import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.error.RefusalException;

/** Copies of one rectangle of a board, side by side, that fill an area with the same top-left cell. */
public record Tiles(Box tile, Box area) {
    /** Up to this many copies may cover any area, because copies of a large tile share most of their memory. */
    private static final int COPIES_OF_ANY_SIZE = 1024;

    /**
     * So many copies across and down, or as much of them as is on the grid.
     *
     * @throws RefusalException if they are too many
     */
    public static Tiles within(Box grid, Box tile, long across, long down) {
        Box area = new Box(
                tile.x(),
                tile.y(),
                length(tile.width(), across, grid.right() - tile.x() + 1),
                length(tile.height(), down, grid.bottom() - tile.y() + 1));
        if ((double) across * down > COPIES_OF_ANY_SIZE && BoardEdits.isTooLarge(area)) {
            throw new RefusalException("more than 1,024 copies may cover at most 32,768 × 32,768 cells");
        }
        return new Tiles(tile, area);
    }

    /** The board with the copies in place of what the area held. Each pass doubles their number. */
    public Board applyTo(Board board) {
        Board copies = board.cropped(tile);
        for (long width = tile.width(); width < area.width(); width *= 2) {
            copies = doubled(copies, width, 0);
        }
        for (long height = tile.height(); height < area.height(); height *= 2) {
            copies = doubled(copies, 0, height);
        }
        return board.erased(area).union(copies);
    }

    private Board doubled(Board copies, long dx, long dy) {
        CancellationToken.threadInterrupt().throwIfCancelled();
        Box source = new Box(area.x(), area.y(), area.width() - dx, area.height() - dy);
        return copies.pasted(copies.cropped(source), dx, dy);
    }

    private static long length(long side, long copies, long room) {
        return copies > room / side ? room : side * copies;
    }
}
