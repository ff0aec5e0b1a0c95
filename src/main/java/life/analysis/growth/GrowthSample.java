package life.analysis.growth;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import life.analysis.cells.CellList;
import life.analysis.cells.WorkBudget;
import life.analysis.objects.ActiveGroups;
import life.analysis.settle.EngineCursor;
import life.analysis.settle.LinearRecurrence;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;

/**
 * An interval of a run on the infinite plane, and the search for the objects that account for its growth.
 *
 * <p>The board at the start is split into {@link ActiveGroups}, over 64 generations, then 128 and so on. A group is a
 * growing object if, run alone, it does what it does on the board and its population grows linearly. The search ends
 * when the board's population no longer grows once those objects' populations are subtracted.
 */
final class GrowthSample {

    private static final int FIRST_AGE = 64;

    /** A growing object at its place on the board, and its population in each later generation when it is alone. */
    record Source(Moment start, GrowthCode code, List<Long> populations) {}

    private final Moment start;
    private final Engine engine;
    private final CancellationToken token;

    /** The board's population in each generation after the start. */
    private final List<Long> populations = new ArrayList<>();

    /** The board at ages 64, 128 and so on, and at the end. */
    private final List<Moment> snapshots = new ArrayList<>();

    private final Map<CellList, Optional<Source>> sourcesByGroup = new HashMap<>();

    /** Runs the board for {@code length} generations, or until the budget, in cell-generations, runs out. */
    GrowthSample(Moment start, int length, Engine engine, WorkBudget budget, CancellationToken token) {
        this.start = start;
        this.engine = engine;
        this.token = token;
        EngineCursor cursor = new EngineCursor(engine, start);
        do {
            int generations = Math.min(Math.max(FIRST_AGE, populations.size()), length - populations.size());
            populations.addAll(cursor.populations(generations, token));
            snapshots.add(cursor.moment());
            budget.spend(generations * cursor.moment().board().populationAsLong());
        } while (populations.size() < length && !budget.isExhausted());
    }

    Moment end() {
        return snapshots.get(snapshots.size() - 1);
    }

    /** The growing objects, or none if the growth is irregular or not all of it is accounted for. */
    List<Source> sources(WorkBudget budget) {
        LinearRecurrence trend = LinearRecurrence.shortestFor(populations);
        if (!trend.isConfirmedBy(populations.size()) || !trend.grows() || !trend.holdsFromTheStart()) {
            return List.of();
        }
        ActiveGroups groups = new ActiveGroups(start, token);
        for (int age = FIRST_AGE; age <= populations.size() && !budget.isExhausted(); age *= 2) {
            List<Source> sources = groups.after(age, budget).stream()
                    .flatMap(group -> sourcesByGroup.computeIfAbsent(group, this::asSource).stream())
                    .toList();
            if (!sources.isEmpty() && accountForAllGrowth(sources)) {
                return sources;
            }
        }
        return List.of();
    }

    /** The first quarter of the group's run is not used for the code, because its first debris may still be settling. */
    private Optional<Source> asSource(CellList group) {
        Moment alone = start.with(start.board().withCellsOf(group.toIndex().toBoard()));
        if (!evolvesAsOnBoard(alone)) {
            return Optional.empty();
        }
        List<Long> counts = new EngineCursor(engine, alone).populations(2 * populations.size(), token);
        return GrowthCode.of(counts.subList(counts.size() / 4, counts.size()))
                .map(code -> new Source(alone, code, counts));
    }

    private boolean evolvesAsOnBoard(Moment alone) {
        EngineCursor cursor = new EngineCursor(engine, alone);
        return snapshots.stream()
                .allMatch(whole -> cursor.runTo(whole.generation(), token)
                        .board()
                        .minus(whole.board())
                        .isEmpty());
    }

    private boolean accountForAllGrowth(List<Source> sources) {
        List<Long> rest = IntStream.range(0, populations.size())
                .mapToObj(i -> populations.get(i)
                        - sources.stream()
                                .mapToLong(source -> source.populations.get(i))
                                .sum())
                .toList();
        LinearRecurrence trend = LinearRecurrence.shortestFor(rest);
        return trend.isConfirmedBy(rest.size()) && !trend.grows();
    }
}
