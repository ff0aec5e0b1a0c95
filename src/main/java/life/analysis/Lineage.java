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
final class Lineage {

    private static final int NOBODY = -1;

    private final World world;
    private final Effort effort;
    private final Partition groups;
    private Places live;
    private int[] labels;
    private long generation;

    Lineage(Places cells, long generation, World world, Effort effort) {
        this.world = world;
        this.effort = effort;
        this.groups = Islands.of(cells, world.surface(), effort);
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

    List<Figure> groups() {
        return Islands.sorted(live, this::groupOf, effort).stream()
                .map(Figure::of)
                .toList();
    }

    void step() {
        Neighbourhoods around = new Neighbourhoods(live, this::groupOf, world.surface(), effort);
        Places next = new Places(live.size());
        IntStream.Builder nextLabels = IntStream.builder();
        List<Contest> contests = new ArrayList<>();
        for (int place = 0; place < around.size(); place++) {
            boolean contested = around.group(place) == Neighbourhoods.CONTESTED;
            if (contested) {
                effort.spend(1);
                contests.add(new Contest(around.x(place), around.y(place), around.cells(place)));
            } else if (world.givesLife(around.bits(place), generation)) {
                next.add(around.x(place), around.y(place));
                nextLabels.add(around.group(place));
            }
        }
        resolve(contests);
        for (Contest contest : contests) {
            int parent = contest.parent();
            if (parent != NOBODY) {
                next.add(contest.x, contest.y);
                nextLabels.add(parent);
            }
        }
        live = next;
        labels = nextLabels.build().toArray();
        generation++;
    }

    /** Merges as little as will do: first where there is no choice, in case that settles the places that have one. */
    private void resolve(List<Contest> contests) {
        contests.forEach(Contest::mergeTouching);
        int before;
        do {
            before = merges();
            contests.forEach(contest -> contest.resolveAmong(2));
            if (merges() == before) {
                contests.forEach(contest -> contest.resolveAmong(Neighbourhoods.CELLS));
            }
        } while (merges() != before);
    }

    private int groupOf(int cell) {
        return groups.find(labels[cell]);
    }

    /** A place that may see several groups. */
    private final class Contest {

        private final long x;
        private final long y;
        private final int[] cells;

        Contest(long x, long y, int[] cells) {
            this.x = x;
            this.y = y;
            this.cells = cells;
        }

        void mergeTouching() {
            int centre = cells[Neighbourhoods.CENTRE];
            for (int cell : cells) {
                if (centre != Places.ABSENT && cell != Places.ABSENT) {
                    groups.merge(labels[centre], labels[cell]);
                }
            }
        }

        /** If the groups interact here and are no more than so many, merges a pair that ends it, or else all. */
        void resolveAmong(int most) {
            int[] shares = shares();
            if (shares.length > most || areIndependent(shares)) {
                return;
            }
            for (int i = 0; i < shares.length; i++) {
                for (int j = 0; j < i; j++) {
                    if (areIndependent(joined(shares, i, j))) {
                        groups.merge(owner(shares[i]), owner(shares[j]));
                        return;
                    }
                }
            }
            Arrays.stream(shares).forEach(share -> groups.merge(owner(share), owner(shares[0])));
        }

        /** The group that gives this place life, or {@link #NOBODY}. */
        int parent() {
            for (int share : shares()) {
                if (world.givesLife(share, generation)) {
                    return owner(share);
                }
            }
            return NOBODY;
        }

        /** The neighbourhood, split into the part of each group. */
        private int[] shares() {
            int[] shares = new int[Neighbourhoods.CELLS];
            int count = 0;
            for (int n = 0; n < Neighbourhoods.CELLS; n++) {
                if (cells[n] != Places.ABSENT) {
                    int index = 0;
                    while (index < count && owner(shares[index]) != groupOf(cells[n])) {
                        index++;
                    }
                    shares[index] |= Neighbourhoods.bit(n);
                    count = Math.max(count, index + 1);
                }
            }
            return Arrays.copyOf(shares, count);
        }

        private int owner(int share) {
            return groupOf(cells[Neighbourhoods.CELLS - 1 - Integer.numberOfTrailingZeros(share)]);
        }

        /** Whether the shares, each alone, give as many live cells here as they do together. */
        private boolean areIndependent(int[] shares) {
            int all = 0;
            int lives = 0;
            for (int share : shares) {
                all |= share;
                lives += world.givesLife(share, generation) ? 1 : 0;
            }
            return lives == (world.givesLife(all, generation) ? 1 : 0);
        }

        private static int[] joined(int[] shares, int i, int j) {
            int[] joined = shares.clone();
            joined[i] |= joined[j];
            joined[j] = 0;
            return joined;
        }
    }
}
