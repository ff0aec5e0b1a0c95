package life.engine;

import life.core.Automaton;
import life.engine.tile.TileUniverse;

/**
 * What tiles are expected to cost under an automaton, as multiples of their cost under Conway's rule.
 *
 * @param workFactor for the {@linkplain MeteredEngine work} of stepping a tile. It is used until that is measured.
 * @param memoryFactor for the memory that a tile takes
 */
record TileCosts(double workFactor, double memoryFactor) {

    static TileCosts of(Automaton automaton) {
        return new TileCosts(TileUniverse.workFactor(automaton), TileUniverse.memoryFactor(automaton));
    }

    /** The work of one generation in which so many tiles are awake. */
    double workOfGeneration(long tiles) {
        return workFactor * TileUniverse.workOfGeneration(tiles);
    }

    /** How many tiles fit in so many bytes. */
    long tilesIn(long bytes) {
        return TileUniverse.tilesIn((long) (bytes / memoryFactor));
    }
}
