package life.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import life.analysis.GrowingObject.Emission;
import life.analysis.objects.ActiveGroups;
import life.analysis.objects.CellList;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.Walls;
import life.analysis.objects.WorkBudget;
import life.analysis.simulation.RebasedMoment;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Finds the growing objects of a board. It runs a {@link SourceSearch} on ever longer and later samples of the run, until
 * one succeeds. An instance makes one search.
 */
final class GrowthSearch {

    /** A sample shows periods of up to half its length. */
    private static final int FIRST_SAMPLE = 1200;

    private static final int LONGEST_SAMPLE = 9600;

    /** The limits, in cell-generations, on the work done by the engine and on following interactions cell by cell. */
    private static final long ENGINE_WORK = 2_000_000_000;

    private static final long TRACKING_WORK = 40_000_000;

    /** A bounded grid, or a board with walls, is searched only briefly, because its objects must be there already. */
    private static final long BOUNDED_LIMIT = 4000;

    private static final long MAX_BOUNDED_POPULATION = 20_000;

    /** A bounded board is split into the groups of cells that interact within each of these numbers of generations. */
    private static final List<Integer> GROUP_AGES = List.of(64, 256);

    private static final Comparator<GrowingObject> BY_APGCODE = Comparator.comparing(GrowingObject::apgcode);

    private final RebasedMoment copy;
    private final Moment start;
    private final boolean bounded;
    private final long limit;
    private final long last;
    private final Simulator simulator;
    private final WorkBudget engineBudget;
    private final WorkBudget trackingBudget;

    /** The test that sources must also pass, if the growth has to last. */
    private @Nullable GrowthCheck check;

    GrowthSearch(Moment moment, long limit, Simulator simulator) {
        this.copy = RebasedMoment.of(Walls.withoutInertStates(moment));
        this.start = copy.moment();
        this.bounded = Walls.confine(moment.board());
        this.limit = limit;
        this.last = start.generation() + Math.min(limit, bounded ? BOUNDED_LIMIT : Moment.MAX_GENERATION / 2);
        this.simulator = simulator;
        this.engineBudget = new WorkBudget(ENGINE_WORK, simulator.token());
        this.trackingBudget = new WorkBudget(TRACKING_WORK, simulator.token());
    }

    /** The growth of a board on the infinite plane, if a {@link GrowthCheck} confirms that it lasts. */
    Optional<Growth> lasting() {
        GrowthCheck farAhead = new GrowthCheck(start, limit, simulator);
        check = farAhead;
        List<GrowingObject> objects = start.board().edges().isInfinite() ? objects() : List.of();
        return objects.isEmpty()
                ? Optional.empty()
                : Optional.of(new Growth(objects, copy.originalGeneration(farAhead.generation())));
    }

    /** The guns and puffers on a bounded grid or among walls. They are checked there only for the next two periods. */
    Optional<Growth> confined() {
        List<GrowingObject> objects = objects();
        return objects.stream()
                .map(object -> object.emission().orElseThrow().period())
                .min(Long::compare)
                .map(period -> new Growth(objects, copy.originalGeneration(start.generation() + 2 * period)));
    }

    /** The objects that account for all the growth, or none. */
    List<GrowingObject> objects() {
        if (start.board().automaton().baseRule().isEmpty()) {
            return List.of();
        }
        Moment onPlane = start.with(start.board().living().withEdges(Edges.INFINITE));
        List<GrowingObject> found = searchFrom(onPlane, last);
        return found.isEmpty() && bounded && canFollow(onPlane) ? searchEachGroup(onPlane) : found;
    }

    /** What a gun has fired piles up at a wall, and may be chaotic for ever. So each part of the board is run alone. */
    private List<GrowingObject> searchEachGroup(Moment onPlane) {
        ActiveGroups groups = new ActiveGroups(onPlane, simulator.token());
        return GROUP_AGES.stream()
                .map(age -> groups.after(age, trackingBudget).stream()
                        .map(group -> onPlane.with(onPlane.board().withCellsOf(group.toBoard())))
                        .flatMap(group -> searchFrom(group, group.generation()).stream())
                        .sorted(BY_APGCODE)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** No sample starts after {@code lastStart}. */
    private List<GrowingObject> searchFrom(Moment first, long lastStart) {
        Moment from = first;
        int length = FIRST_SAMPLE;
        while (canFollow(from) && !engineBudget.isExhausted() && !trackingBudget.isExhausted()) {
            SourceSearch sample = new SourceSearch(from, length, engineBudget, simulator);
            List<GrowingSource> sources = sample.sources(trackingBudget);
            boolean isAccepted = !sources.isEmpty() && (check == null || check.confirms(sample, sources));
            List<GrowingObject> found = isAccepted ? describe(sources, length) : List.of();
            long next = Math.max(sample.end().generation(), 2 * from.generation());
            if (!found.isEmpty() || next > lastStart || (check != null && check.hasGrowthEnded())) {
                return found;
            }
            from = runTo(next, sample.end());
            length = Math.min(2 * length, LONGEST_SAMPLE);
        }
        return List.of();
    }

    private boolean canFollow(Moment moment) {
        return CellList.canHold(moment.board())
                && moment.board().populationAsLong()
                        <= (bounded ? MAX_BOUNDED_POPULATION : ObjectSeparation.MAX_POPULATION);
    }

    /** Stops early if the budget runs out, as it does under a rule that explodes. */
    private Moment runTo(long generation, Moment from) {
        Moment reached = from;
        while (reached.generation() < generation && !engineBudget.isExhausted()) {
            reached = simulator.runTo(reached, Math.min(generation, reached.generation() + FIRST_SAMPLE));
            engineBudget.spend(FIRST_SAMPLE * Math.max(1, reached.board().populationAsLong()));
        }
        return reached;
    }

    /** Finds what each source emits. The result is empty if any gun or puffer among them does not survive. */
    private List<GrowingObject> describe(List<GrowingSource> sources, int maxPeriod) {
        List<GrowingObject> objects = new ArrayList<>();
        Moment board = start;
        for (GrowingSource source : sources) {
            Optional<Emission> emission = source.emission(maxPeriod, simulator);
            if (emission.isPresent() && !bounded) {
                board = simulator.runTo(
                        board, Math.max(source.start().generation(), Math.min(last, Analysis.DEFAULT_LIMIT)));
            }
            if (emission.isPresent() ? !survives(source.start(), emission.get(), board) : bounded) {
                return List.of();
            }
            objects.add(GrowingObject.of(source.code(), emission, source.start().board()));
        }
        objects.sort(BY_APGCODE);
        return List.copyOf(objects);
    }

    /**
     * Whether a gun or puffer is on the board when it is next in its known phase. On the plane, the board is that of the
     * limit, or of generation 100,000 if that is sooner. On a bounded grid it is the first, and the object must be there
     * in each of the two periods that follow.
     */
    private boolean survives(Moment object, Emission emission, Moment board) {
        long next = -Math.floorDiv(object.generation() - board.generation(), emission.period());
        return (bounded ? LongStream.of(next + 1, next + 2) : LongStream.of(next)).allMatch(periods -> {
            Moment later = simulator.runTo(board, object.generation() + periods * emission.period());
            Board expected = object.board().translated(periods * emission.dx(), periods * emission.dy());
            return expected.minus(later.board().living()).isEmpty();
        });
    }
}
