package life.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.analysis.objects.ActiveGroups;
import life.analysis.objects.CellList;
import life.analysis.objects.WorkBudget;
import life.analysis.simulation.LinearRecurrence;
import life.analysis.simulation.Simulator;
import life.core.Moment;

/**
 * Samples an interval of a run on the infinite plane, and searches for the sources of its growth.
 *
 * <p>The board at the start is split into {@link ActiveGroups}, over 64 generations, then 128 and so on. A group is a
 * {@link GrowingSource} if, run alone, it does what it does on the board and its population grows linearly. The search
 * ends when the sources account for all the board's growth.
 */
final class SourceSearch {

    private static final int FIRST_AGE = 64;

    private final Moment start;
    private final Simulator simulator;

    /** The board's population in each generation after the start. */
    private final List<Long> populations = new ArrayList<>();

    /** The board at ages 64, 128 and so on, and at the end. */
    private final List<Moment> snapshots = new ArrayList<>();

    /** Runs the board for {@code length} generations, or until the budget, in cell-generations, runs out. */
    SourceSearch(Moment start, int length, WorkBudget budget, Simulator simulator) {
        this.start = start;
        this.simulator = simulator;
        Moment reached = start;
        do {
            int generations = Math.min(Math.max(FIRST_AGE, populations.size()), length - populations.size());
            reached = simulator.addPopulations(reached, generations, populations);
            snapshots.add(reached);
            budget.spend(generations * reached.board().populationAsLong());
        } while (populations.size() < length && !budget.isExhausted());
    }

    int length() {
        return populations.size();
    }

    Moment end() {
        return snapshots.get(snapshots.size() - 1);
    }

    /** The sources, or none if the growth is irregular or not all of it is accounted for. */
    List<GrowingSource> sources(WorkBudget budget) {
        LinearRecurrence trend = LinearRecurrence.shortestFor(populations);
        if (!trend.isConfirmed() || !trend.grows() || !trend.holdsFromTheStart()) {
            return List.of();
        }
        ActiveGroups groups = new ActiveGroups(start, simulator.token());
        Map<CellList, Optional<GrowingSource>> tried = new HashMap<>();
        for (int age = FIRST_AGE; age <= length() && !budget.isExhausted(); age *= 2) {
            List<GrowingSource> sources = groups.after(age, budget).stream()
                    .flatMap(group -> tried.computeIfAbsent(group, this::asSource).stream())
                    .toList();
            if (!sources.isEmpty() && GrowingSource.accountForAllGrowth(sources, start.generation(), populations)) {
                return sources;
            }
        }
        return List.of();
    }

    private Optional<GrowingSource> asSource(CellList group) {
        Moment alone = start.with(start.board().withCellsOf(group.toBoard()));
        Moment later = alone;
        for (Moment whole : snapshots) {
            later = simulator.runTo(later, whole.generation());
            if (!later.board().minus(whole.board()).isEmpty()) {
                return Optional.empty();
            }
        }
        return GrowingSource.of(alone, 2 * length(), simulator);
    }
}
