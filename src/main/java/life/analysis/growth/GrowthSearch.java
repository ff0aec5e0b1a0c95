package life.analysis.growth;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import life.analysis.SettlingSearch;
import life.analysis.cells.CellList;
import life.analysis.cells.WorkBudget;
import life.analysis.growth.GrowthSample.Source;
import life.analysis.objects.ActiveGroups;
import life.analysis.objects.Cycle;
import life.analysis.objects.ObjectSeparation;
import life.analysis.objects.Walls;
import life.analysis.settle.EngineCursor;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.engine.Engine;

/** Implements {@link GrowingObject#findAll}: it takes ever longer and later samples of the run, until one succeeds. */
final class GrowthSearch {

    /** A sample shows periods of up to half its length. */
    private static final int FIRST_SAMPLE = 1200;

    private static final int LONGEST_SAMPLE = 9600;

    /** The work limits in cell-generations: on the engine, and cell by cell. */
    private static final long ENGINE_WORK = 2_000_000_000;

    private static final long TRACKING_WORK = 40_000_000;

    /** A bounded grid, or a board with walls, is searched only briefly, because its objects must be there already. */
    private static final long BOUNDED_LIMIT = 4000;

    private static final long MAX_BOUNDED_POPULATION = 20_000;

    /** For how many generations the interactions that define the parts of a bounded board are followed. */
    private static final List<Integer> GROUP_AGES = List.of(64, 256);

    private static final Comparator<GrowingObject> BY_APGCODE = Comparator.comparing(GrowingObject::apgcode);

    private final Moment start;
    private final boolean bounded;
    private final long last;
    private final Engine engine;
    private final CancellationToken token;
    private final WorkBudget engineBudget;
    private final WorkBudget trackingBudget;

    GrowthSearch(Moment moment, long limit, Engine engine, CancellationToken token) {
        this.start = RebasedMoment.of(Walls.withoutInertStates(moment)).moment();
        this.bounded =
                !moment.board().edges().isInfinite() || Walls.of(moment.board()).exist();
        this.last = start.generation() + Math.min(limit, bounded ? BOUNDED_LIMIT : Moment.MAX_GENERATION / 2);
        this.engine = engine;
        this.token = token;
        this.engineBudget = new WorkBudget(ENGINE_WORK, token);
        this.trackingBudget = new WorkBudget(TRACKING_WORK, token);
    }

    List<GrowingObject> find() {
        if (!ObjectSeparation.appliesTo(start.board())) {
            return List.of();
        }
        Moment onPlane = start.with(start.board().living().withEdges(Edges.INFINITE));
        List<GrowingObject> found = searchFrom(onPlane, last);
        return found.isEmpty() && bounded && canFollow(onPlane) ? searchEachGroup(onPlane) : found;
    }

    /** What a gun has fired piles up at a wall, and may be chaotic for ever. So each part of the board is run alone. */
    private List<GrowingObject> searchEachGroup(Moment onPlane) {
        ActiveGroups groups = new ActiveGroups(onPlane, token);
        return GROUP_AGES.stream()
                .map(age -> groups.after(age, trackingBudget).stream()
                        .map(group -> onPlane.with(
                                onPlane.board().withCellsOf(group.toIndex().toBoard())))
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
            GrowthSample sample = new GrowthSample(from, length, engine, engineBudget, token);
            List<GrowingObject> found = describe(sample.sources(trackingBudget), length);
            long next = Math.max(sample.end().generation(), 2 * from.generation());
            if (!found.isEmpty() || next > lastStart) {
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
        EngineCursor cursor = new EngineCursor(engine, from);
        while (cursor.moment().generation() < generation && !engineBudget.isExhausted()) {
            Moment reached = cursor.runTo(Math.min(generation, cursor.moment().generation() + FIRST_SAMPLE), token);
            engineBudget.spend(FIRST_SAMPLE * Math.max(1, reached.board().populationAsLong()));
        }
        return cursor.moment();
    }

    /** None, unless every one of them lasts. */
    private List<GrowingObject> describe(List<Source> sources, int maxPeriod) {
        List<GrowingObject> objects = new ArrayList<>();
        EngineCursor board = new EngineCursor(engine, start);
        for (Source source : sources) {
            Optional<Emission> emission =
                    Emission.of(source.start(), source.code().period(), maxPeriod, engine, token);
            if (!emission.map(found -> lasts(source.start(), found.cycle(), board))
                    .orElse(!bounded)) {
                return List.of();
            }
            objects.add(GrowingObject.of(source.code(), emission, source.start().board()));
        }
        objects.sort(BY_APGCODE);
        return List.copyOf(objects);
    }

    /**
     * Whether a gun or puffer is still on the board at the limit, or after 100,000 generations if that is sooner. On a
     * bounded grid, it must be there in the next period and the one after.
     */
    private boolean lasts(Moment object, Cycle cycle, EngineCursor board) {
        if (bounded) {
            board.from(start);
            return isOnBoard(object, cycle, start.generation() + cycle.period(), board)
                    && isOnBoard(object, cycle, board.moment().generation() + 1, board);
        }
        long horizon = Math.max(object.generation(), Math.min(last, SettlingSearch.DEFAULT_LIMIT));
        return isOnBoard(object, cycle, horizon, new EngineCursor(engine, board.runTo(horizon, token)));
    }

    /** Runs the board to the first generation, from {@code earliest} on, at which the object is in its known phase. */
    private boolean isOnBoard(Moment object, Cycle cycle, long earliest, EngineCursor board) {
        long periods = -Math.floorDiv(object.generation() - earliest, cycle.period());
        Board expected = object.board().translated(periods * cycle.dx(), periods * cycle.dy());
        return expected.minus(board.runTo(object.generation() + periods * cycle.period(), token)
                        .board()
                        .living())
                .isEmpty();
    }
}
