package life.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Runs a board while keeping track of which cells belong together.
 *
 * <p>Each island starts as a group, and a new cell joins the group that bore it. Two groups become one when they touch,
 * or when a place that sees both does something other than what they would make it do apart. So the quarters of a
 * pulsar, which need each other, are soon one group, while the blocks of a bi-block, which merely share dead
 * neighbours, stay two.
 */
final class InteractionTracker {

    private static final int NO_GROUP = -1;

    private final SparseStepper stepper;
    private final WorkBudget budget;
    private final UnionFind groups;
    private PointIndex live;
    private int[] labels;
    private long generation;

    InteractionTracker(PointIndex cells, long generation, SparseStepper stepper, WorkBudget budget) {
        this.stepper = stepper;
        this.budget = budget;
        this.groups = ConnectedComponents.of(cells, stepper.topology(), budget);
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
        return ConnectedComponents.groupedBy(live, this::groupOf, budget).stream()
                .map(CellList::of)
                .toList();
    }

    void step() {
        NeighbourMap around = new NeighbourMap(live, this::groupOf, stepper.topology(), budget);
        PointIndex next = new PointIndex(live.size());
        IntStream.Builder nextLabels = IntStream.builder();
        List<SharedCell> sharedCells = new ArrayList<>();
        for (int place = 0; place < around.size(); place++) {
            boolean shared = around.group(place) == NeighbourMap.SHARED;
            if (shared) {
                budget.spend(1);
                sharedCells.add(new SharedCell(around.x(place), around.y(place), around.cells(place)));
            } else if (stepper.givesLife(around.bits(place), generation)) {
                next.add(around.x(place), around.y(place));
                nextLabels.add(around.group(place));
            }
        }
        resolve(sharedCells);
        for (SharedCell cell : sharedCells) {
            int parentGroup = cell.parentGroup();
            if (parentGroup != NO_GROUP) {
                next.add(cell.x, cell.y);
                nextLabels.add(parentGroup);
            }
        }
        live = next;
        labels = nextLabels.build().toArray();
        generation++;
    }

    /** Merges as little as will do: first where there is no choice, in case that settles the places that have one. */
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

    /** A place that may see several groups. */
    private final class SharedCell {

        private final long x;
        private final long y;
        private final int[] cells;

        SharedCell(long x, long y, int[] cells) {
            this.x = x;
            this.y = y;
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

        /** If the groups interact here and are no more than so many, merges a pair that ends it, or else all. */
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

        /** The group that gives this place life, or {@link #NO_GROUP}. */
        int parentGroup() {
            for (int part : parts()) {
                if (stepper.givesLife(part, generation)) {
                    return owner(part);
                }
            }
            return NO_GROUP;
        }

        /** The neighbourhood, split into the part of each group. */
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

        /** Whether the shares, each alone, give as many live cells here as they do together. */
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
