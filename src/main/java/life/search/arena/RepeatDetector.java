package life.search.arena;

/**
 * Guesses when an arena that stays awake has become periodic, from hashes of its awake rows. A guess only chooses when
 * {@link Ash} attempts a proof.
 */
final class RepeatDetector {

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final long[] hashes;
    private int size;

    RepeatDetector(int maxSamples) {
        hashes = new long[maxSamples];
    }

    void clear() {
        size = 0;
    }

    /** Takes a sample, and returns how many samples ago there was an equal one, or 0. After a match it starts afresh. */
    int sample(SoupRun run) {
        long hash = hash(run.arena()) + run.ships().size();
        int earlier = size - 1;
        while (earlier >= 0 && hashes[earlier] != hash) {
            earlier--;
        }
        int lag = earlier < 0 ? 0 : size - earlier;
        size = lag == 0 ? size : 0;
        hashes[size++] = hash;
        return lag;
    }

    /** The tiles' hashes are added, because the order of the tiles varies. */
    private static long hash(Arena arena) {
        RowSet awake = arena.awakeRows();
        long sum = 0;
        for (int i = 0; i < awake.size(); i++) {
            int tile = awake.tile(i);
            long hash = awake.rowsOf(tile) + tile;
            for (long left = awake.rowsOf(tile); left != 0; left &= left - 1) {
                long row = arena.cells()[tile * ArenaLayout.TILE_HEIGHT + Long.numberOfTrailingZeros(left)];
                hash = Long.rotateLeft(hash * MULTIPLIER, Integer.SIZE) + row;
            }
            sum += hash * MULTIPLIER;
        }
        return sum;
    }
}
