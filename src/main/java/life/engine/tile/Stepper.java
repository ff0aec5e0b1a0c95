package life.engine.tile;

import static life.engine.tile.Directions.EAST;
import static life.engine.tile.Directions.NORTH;
import static life.engine.tile.Directions.SOUTH;
import static life.engine.tile.Directions.WEST;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.core.tree.Leaf;
import life.engine.tile.kernel.Kernel;

/**
 * Steps the tiles that are awake, and works out which are awake next.
 *
 * <p>A step overwrites the generation before last, and the kernel tells what that changed. If nothing that a tile can
 * see has changed, then its next generation is the same as its last, which its other phase already holds. So it sleeps,
 * and still lifes and period-2 ash cost nothing. A change wakes just the tiles that can see it.
 *
 * <p>Workers step tiles and note whom to wake. What else a change can call for, making a neighbour or copying a seam,
 * is left until they have all finished, so nothing needs a lock.
 */
final class Stepper {

    /** A change that a worker could not deal with. */
    private record Errand(int slot, int seeing) {}

    /** What one worker notes during a generation, and the room in which its kernel works. */
    private static final class Notes {
        final BitSet woken = new BitSet();
        final List<Errand> errands = new ArrayList<>();
        final long[] scratch = new long[Kernel.SCRATCH_LENGTH];
    }

    /** A seam with the slot of the tile that holds its ghosts. */
    private record Stitch(Seam seam, int ghosts) {}

    private final Mosaic tiles;
    private final Border border;
    private final Crew crew;
    private final Notes[] notes;
    private final Map<Integer, Stitch[]> stitches = new HashMap<>();
    private final BitSet edited = new BitSet();
    private BitSet awake = new BitSet();
    private int phase;

    Stepper(Mosaic tiles, Border border, Crew crew) {
        this.tiles = tiles;
        this.border = border;
        this.crew = crew;
        this.notes = new Notes[crew.size()];
        for (int worker = 0; worker < notes.length; worker++) {
            notes[worker] = new Notes();
        }
    }

    /** The phase that holds the present generation. */
    int phase() {
        return phase;
    }

    /** The tiles that the next step may change. It must not be modified. */
    BitSet awake() {
        return awake;
    }

    /** Replaces a tile's cells. They do not follow from its other phase, so it has to stay awake for two steps. */
    void edit(int slot, Leaf leaf) {
        announce(slot, tiles.cells().load(slot, leaf, phase));
        awake.set(slot);
        edited.set(slot);
    }

    void step(Kernel kernel) {
        int workers = crew.run(
                tiles.slots(), awake.cardinality(), (worker, from, to) -> step(kernel, from, to, notes[worker]));
        phase = 1 - phase;
        awake.clear();
        awake.or(edited);
        edited.clear();
        for (int worker = 0; worker < workers; worker++) {
            collect(notes[worker]);
        }
        awake.andNot(tiles.offBoard());
    }

    /** Passes any number of generations while no tile is awake. */
    void skip(long generations) {
        phase ^= (int) (generations & 1);
    }

    /** Tidies the mosaic, which gives every tile a new slot. There must have been a step since the last edit. */
    void tidy() {
        awake = tiles.tidy(awake);
        stitches.clear();
        border.forget();
    }

    private void step(Kernel kernel, int from, int to, Notes own) {
        for (int slot = awake.nextSetBit(from); slot >= 0 && slot < to; slot = awake.nextSetBit(slot + 1)) {
            step(kernel, slot, own);
        }
    }

    private void step(Kernel kernel, int slot, Notes own) {
        int west = tiles.neighbour(slot, WEST);
        int east = tiles.neighbour(slot, EAST);
        int seeing = tiles.cells().step(kernel, west, slot, east, phase, own.scratch);
        if ((seeing & (tiles.isOnBorder(slot) ? Directions.ALL : tiles.missing(slot))) != 0) {
            own.errands.add(new Errand(slot, seeing));
        } else {
            tell(slot, seeing, 1 - phase, own.woken);
        }
    }

    private void collect(Notes noted) {
        awake.or(noted.woken);
        noted.woken.clear();
        for (Errand errand : noted.errands) {
            announce(errand.slot(), errand.seeing());
        }
        noted.errands.clear();
    }

    /** Does all that a change of the present generation calls for. */
    private void announce(int slot, int seeing) {
        spread(slot, seeing);
        if (tiles.isOnBorder(slot)) {
            border.checkLimit(tiles.get(slot), tiles.cells(), phase);
            for (Stitch stitch : stitchesFrom(slot)) {
                spread(stitch.ghosts(), tiles.cells().copy(stitch.seam(), slot, stitch.ghosts(), phase));
            }
        }
    }

    private void spread(int slot, int seeing) {
        tiles.surround(slot, seeing);
        tell(slot, seeing, phase, awake);
    }

    /** Tells the tiles that see a change, all of which exist. */
    private void tell(int slot, int seeing, int changedPhase, BitSet woken) {
        if (Directions.contains(seeing, NORTH)) {
            tiles.cells().shareTop(slot, tiles.neighbour(slot, NORTH), changedPhase);
        }
        if (Directions.contains(seeing, SOUTH)) {
            tiles.cells().shareBottom(slot, tiles.neighbour(slot, SOUTH), changedPhase);
        }
        for (int left = seeing; left != 0; left &= left - 1) {
            woken.set(tiles.neighbour(slot, Integer.numberOfTrailingZeros(left)));
        }
    }

    private Stitch[] stitchesFrom(int slot) {
        Stitch[] found = stitches.get(slot);
        if (found == null) {
            List<Seam> seams = border.seamsFrom(tiles.get(slot).place());
            found = new Stitch[seams.size()];
            for (int i = 0; i < found.length; i++) {
                found[i] = new Stitch(
                        seams.get(i), tiles.at(seams.get(i).ghostsPlace()).slot());
            }
            stitches.put(slot, found);
        }
        return found;
    }
}
