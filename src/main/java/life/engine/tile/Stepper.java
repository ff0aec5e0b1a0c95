package life.engine.tile;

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
    private record Errand(Tile tile, int seeing) {}

    /** What one worker notes during a generation. */
    private record Notes(BitSet woken, List<Errand> errands) {}

    /** A seam with the tile that holds its ghosts. */
    private record Stitch(Seam seam, Tile ghosts) {}

    private final Mosaic tiles;
    private final Border border;
    private final Crew crew;
    private final List<Notes> notes = new ArrayList<>();
    private final Map<Tile, List<Stitch>> stitches = new HashMap<>();
    private final BitSet awake = new BitSet();
    private final BitSet edited = new BitSet();
    private int phase;

    Stepper(Mosaic tiles, Border border, Crew crew) {
        this.tiles = tiles;
        this.border = border;
        this.crew = crew;
        for (int worker = 0; worker < crew.size(); worker++) {
            notes.add(new Notes(new BitSet(), new ArrayList<>()));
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
    void edit(Tile tile, Leaf cells) {
        announce(tile, tile.load(cells, phase));
        awake.set(tile.slot());
        edited.set(tile.slot());
    }

    void step(Kernel kernel) {
        int workers = crew.run(
                tiles.size(), awake.cardinality(), (worker, from, to) -> step(kernel, from, to, notes.get(worker)));
        phase = 1 - phase;
        awake.clear();
        awake.or(edited);
        edited.clear();
        for (int worker = 0; worker < workers; worker++) {
            collect(notes.get(worker));
        }
    }

    /** Passes any number of generations while no tile is awake. */
    void skip(long generations) {
        phase ^= (int) (generations & 1);
    }

    /** Tidies the mosaic, which gives every tile a new slot. There must have been a step since the last edit. */
    void tidy() {
        BitSet renumbered = tiles.tidy(awake);
        awake.clear();
        awake.or(renumbered);
        stitches.clear();
        border.forget();
    }

    private void step(Kernel kernel, int from, int to, Notes own) {
        for (int slot = awake.nextSetBit(from); slot >= 0 && slot < to; slot = awake.nextSetBit(slot + 1)) {
            step(kernel, tiles.get(slot), own);
        }
    }

    private void step(Kernel kernel, Tile tile, Notes own) {
        int seeing = tile.step(kernel, phase);
        if (seeing != 0 && (tile.isOnBorder() || (seeing & tile.missing()) != 0)) {
            own.errands().add(new Errand(tile, seeing));
        } else {
            tell(tile, seeing, 1 - phase, own.woken());
        }
    }

    private void collect(Notes noted) {
        awake.or(noted.woken());
        noted.woken().clear();
        for (Errand errand : noted.errands()) {
            announce(errand.tile(), errand.seeing());
        }
        noted.errands().clear();
    }

    /** Does all that a change of the present generation calls for. */
    private void announce(Tile tile, int seeing) {
        spread(tile, seeing);
        if (tile.isOnBorder()) {
            border.checkLimit(tile, phase);
            for (Stitch stitch : stitches.computeIfAbsent(tile, this::stitchesFrom)) {
                spread(stitch.ghosts(), stitch.seam().copy(tile, stitch.ghosts(), phase));
            }
        }
    }

    private void spread(Tile tile, int seeing) {
        tiles.surround(tile, seeing);
        tell(tile, seeing, phase, awake);
    }

    /** Tells the tiles that see a change, all of which exist. */
    private static void tell(Tile tile, int seeing, int changedPhase, BitSet woken) {
        tile.shareRows(seeing, changedPhase);
        for (int left = seeing; left != 0; left &= left - 1) {
            woken.set(tile.neighbour(Integer.numberOfTrailingZeros(left)).slot());
        }
    }

    private List<Stitch> stitchesFrom(Tile tile) {
        List<Stitch> found = new ArrayList<>();
        for (Seam seam : border.seamsFrom(tile.place())) {
            found.add(new Stitch(seam, tiles.at(seam.ghostsPlace())));
        }
        return found;
    }
}
