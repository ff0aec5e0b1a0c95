package life.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import life.analysis.GrowingObject.Emission;
import life.analysis.objects.CellList;
import life.analysis.objects.Cycle;
import life.analysis.objects.Periods;
import life.analysis.simulation.LinearRecurrence;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Moment;

/**
 * A group of cells whose population grows linearly when it is run alone.
 *
 * @param start the group alone, at its place on the board
 * @param populations its population in each generation after the start, for at least three periods
 */
record GrowingSource(Moment start, GrowthCode code, List<Long> populations) {

    /** A pattern's period may be a multiple of its population's, if its phases are rotations or mirror images. */
    private static final int MAX_PERIOD_FACTOR = 8;

    /** Runs a group for some generations. The first quarter is not used for the code, because debris may still be settling. */
    static Optional<GrowingSource> of(Moment group, int generations, Simulator simulator) {
        List<Long> populations = simulator.populations(group, generations);
        return GrowthCode.of(populations.subList(generations / 4, generations))
                .map(code -> new GrowingSource(group, code, populations));
    }

    /**
     * Whether a board's population stops growing once the sources' populations are subtracted from it.
     *
     * @param populations the board's, in the generations that follow {@code from}
     */
    static boolean accountForAllGrowth(List<GrowingSource> sources, long from, List<Long> populations) {
        List<Long> rest = IntStream.range(0, populations.size())
                .mapToObj(i -> populations.get(i)
                        - sources.stream()
                                .mapToLong(source -> source.populationAt(from + 1 + i))
                                .sum())
                .toList();
        return LinearRecurrence.shortestFor(rest).isBounded();
    }

    /** Its population at any generation after its start. Each later period adds as much as the last known one. */
    private long populationAt(long generation) {
        long index = generation - start.generation() - 1;
        long periods = Math.max(0, Math.floorDiv(index - populations.size(), code.period()) + 1);
        int known = (int) (index - periods * code.period());
        long population = populations.get(known);
        return periods == 0 ? population : population + periods * (population - populations.get(known - code.period()));
    }

    /**
     * Runs the source until it contains a copy of itself, and counts the other cells. A wickstretcher never does.
     *
     * @param limit the longest period, and the longest that the new objects may take to settle
     */
    Optional<Emission> emission(int limit, Simulator simulator) {
        CellList cells = CellList.of(start.board());
        Moment later = start;
        for (int period = 1; period <= Math.min(limit, MAX_PERIOD_FACTOR * code.period()); period++) {
            if (period / Periods.gcd(period, code.period()) <= MAX_PERIOD_FACTOR) {
                later = simulator.runTo(later, start.generation() + period);
                Optional<Emission> emission = emissionAt(later, cells, limit, simulator);
                if (emission.isPresent()) {
                    return emission;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Emission> emissionAt(Moment later, CellList cells, int limit, Simulator simulator) {
        long period = later.generation() - start.generation();
        return cells.copiesOn(later.board())
                .map(copy -> Cycle.between(cells.box(), copy.box(), period))
                .filter(cycle -> Math.max(Math.abs(cycle.dx()), Math.abs(cycle.dy())) <= period)
                .findFirst()
                .filter(cycle ->
                        later.board().isBackgroundAlive() == start.board().isBackgroundAlive())
                .flatMap(cycle -> newObjects(later, cycle, limit, simulator)
                        .map(objects -> new Emission(period, cycle.dx(), cycle.dy(), objects)));
    }

    /**
     * Settles and counts the cells that are not part of the copy. They are the output only if they do not interact with
     * the copy: a gun may also contain itself part of the way through its period, beside a block that it then uses up.
     */
    private Optional<Census> newObjects(Moment later, Cycle cycle, int limit, Simulator simulator) {
        Moment copy = later.with(start.board().translated(cycle.dx(), cycle.dy()));
        Moment emitted = later.with(later.board().minus(copy.board()));
        long end = later.generation() + limit;
        Function<Moment, Board> atEnd = from -> simulator.runTo(from, end).board();
        return new SettlingSearch(emitted, simulator.engine())
                .find(end, simulator.token()::isCancelled)
                .map(settling -> new Moment(settling.ash(), settling.generation()))
                .filter(ash -> !ash.board().isEmpty())
                .filter(ash -> atEnd.apply(copy).xor(atEnd.apply(later)).equals(atEnd.apply(ash)))
                .map(ash -> Census.of(ash, simulator))
                .filter(census -> census.unsettled().isEmpty());
    }
}
