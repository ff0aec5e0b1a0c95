package life.analysis.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import life.core.Point;

/**
 * Runs a board while tracking which cells belong to the same object.
 *
 * <p>Each island starts as its own group, and a cell that is born or survives joins the group that caused it. Two
 * groups are merged when they touch, or when they interact: some cell next to both has a next state that differs from
 * what the groups would produce separately. So the four quarters of a pulsar, which depend on each other, soon become
 * one group. The two blocks of a bi-block share dead neighbours that stay dead either way, so they remain two.
 *
 * <p>Groups only ever merge, and are kept in a union-find structure over the cells of the first generation.
 */
final class InteractionTracker {

    private static final int NO_GROUP = -1;

    private final SparseStepper stepper;
    private final WorkBudget budget;
    private final UnionFind groups;
    private final PointIndex first;
    private PointIndex live;

    /** For each live cell, a member of its set in {@code groups}. */
    private int[] labels;

    private long generation;

    InteractionTracker(PointIndex cells, long generation, SparseStepper stepper, WorkBudget budget) {
        this.stepper = stepper;
        this.budget = budget;
        this.groups = NeighbourMap.islandsOf(cells, stepper.topology(), budget);
        this.first = cells;
        this.live = cells;
        this.labels = IntStream.range(0, cells.size()).toArray();
        this.generation = generation;
    }

    long generation() {
        return generation;
    }

    int population() {
        return live.size();
    }

    int merges() {
        return groups.merges();
    }

    List<CellList> groups() {
        budget.spend(live.size());
        return groups.partition(live.toList(), cell -> labels[cell]).stream()
                .map(CellList::of)
                .toList();
    }

    /** The cells of the first generation, grouped by the interactions since. */
    List<CellList> firstGenerationGroups() {
        return groups.partition(first.toList(), cell -> cell).stream()
                .map(CellList::of)
                .toList();
    }

    void step() {
        NeighbourMap around = new NeighbourMap(live, this::groupOf, stepper.topology(), budget);
        PointIndex next = new PointIndex(live.size());
        IntStream.Builder nextLabels = IntStream.builder();
        List<SharedCell> sharedCells = new ArrayList<>();
        for (int place = 0; place < around.places().size(); place++) {
            if (around.group(place) == NeighbourMap.SHARED) {
                budget.spend(1);
                sharedCells.add(new SharedCell(around.places().get(place), around.cells(place)));
            } else if (stepper.givesLife(around.bits(place), generation)) {
                next.add(around.places().get(place));
                nextLabels.add(around.group(place));
            }
        }
        resolve(sharedCells);
        for (SharedCell cell : sharedCells) {
            int parentGroup = cell.parentGroup();
            if (parentGroup != NO_GROUP) {
                next.add(cell.position);
                nextLabels.add(parentGroup);
            }
        }
        live = next;
        labels = nextLabels.build().toArray();
        generation++;
    }

    /**
     * Merges as few groups as possible. Cells shared by two groups go first, because they leave no choice and their
     * merges may also resolve the cells that are shared by more.
     */
    private void resolve(List<SharedCell> sharedCells) {
        sharedCells.forEach(SharedCell::mergeTouching);
        int before;
        do {
            before = merges();
            sharedCells.forEach(cell -> cell.resolveAmong(2));
            if (merges() == before) {
                sharedCells.forEach(cell -> cell.resolveAmong(NeighbourMap.CELLS));
            }
        } while (merges() != before);
    }

    private int groupOf(int cell) {
        return groups.find(labels[cell]);
    }

    /** A position whose neighbourhood may have cells of several groups. */
    private final class SharedCell {

        private final Point position;
        private final int[] cells;

        SharedCell(Point position, int[] cells) {
            this.position = position;
            this.cells = cells;
        }

        void mergeTouching() {
            int centre = cells[NeighbourMap.CENTRE];
            for (int cell : cells) {
                if (centre != PointIndex.ABSENT && cell != PointIndex.ABSENT) {
                    groups.merge(labels[centre], labels[cell]);
                }
            }
        }

        /**
         * If at most {@code maxGroups} groups meet here and they interact, merges a pair that makes the rest
         * independent. If there is no such pair, merges them all.
         */
        void resolveAmong(int maxGroups) {
            int[] parts = parts();
            if (parts.length > maxGroups || areIndependent(parts)) {
                return;
            }
            for (int i = 0; i < parts.length; i++) {
                for (int j = 0; j < i; j++) {
                    if (areIndependent(joined(parts, i, j))) {
                        groups.merge(owner(parts[i]), owner(parts[j]));
                        return;
                    }
                }
            }
            Arrays.stream(parts).forEach(part -> groups.merge(owner(part), owner(parts[0])));
        }

        /** The group that makes this cell alive in the next generation, or {@link #NO_GROUP}. */
        int parentGroup() {
            for (int part : parts()) {
                if (stepper.givesLife(part, generation)) {
                    return owner(part);
                }
            }
            return NO_GROUP;
        }

        /** The neighbourhood as one bit mask for each group. */
        private int[] parts() {
            int[] parts = new int[NeighbourMap.CELLS];
            int count = 0;
            for (int n = 0; n < NeighbourMap.CELLS; n++) {
                if (cells[n] != PointIndex.ABSENT) {
                    int index = 0;
                    while (index < count && owner(parts[index]) != groupOf(cells[n])) {
                        index++;
                    }
                    parts[index] |= NeighbourMap.bit(n);
                    count = Math.max(count, index + 1);
                }
            }
            return Arrays.copyOf(parts, count);
        }

        private int owner(int part) {
            return groupOf(cells[NeighbourMap.CELLS - 1 - Integer.numberOfTrailingZeros(part)]);
        }

        /** Whether exactly one part alone would make this cell alive if all together do, and none if they do not. */
        private boolean areIndependent(int[] parts) {
            int all = 0;
            int lives = 0;
            for (int part : parts) {
                all |= part;
                lives += stepper.givesLife(part, generation) ? 1 : 0;
            }
            return lives == (stepper.givesLife(all, generation) ? 1 : 0);
        }

        private static int[] joined(int[] parts, int i, int j) {
            int[] joined = parts.clone();
            joined[i] |= joined[j];
            joined[j] = 0;
            return joined;
        }
    }
}
