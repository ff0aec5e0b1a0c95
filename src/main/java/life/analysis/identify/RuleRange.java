package life.analysis.identify;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.analysis.cells.NeighbourMap;
import life.analysis.cells.PointIndex;
import life.analysis.cells.Topology;
import life.analysis.cells.WorkBudget;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.MooreNeighbourhood;
import life.core.Rule;

/**
 * The rules of one family under which a pattern goes through the same phases: those that have every birth and survival
 * of {@code min}, and none beyond {@code max}. A rule is free in exactly the cases that the pattern never meets.
 */
public record RuleRange(Family family, Rule min, Rule max) {

    /** A set of rules, defined by which neighbourhoods its rules must treat alike. */
    public enum Family {
        /** Only the number of live neighbours matters. */
        LIFE_LIKE("Life-like"),
        /** The arrangement of the neighbours matters too, but not its rotation or reflection. */
        ISOTROPIC("isotropic");

        private final String label;

        Family(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        /** A number that is the same for neighbourhoods that are treated alike. */
        private int classOf(MooreNeighbourhood cells) {
            return switch (this) {
                case LIFE_LIKE -> 2 * cells.liveNeighbours() + (cells.isCentreAlive() ? 1 : 0);
                case ISOTROPIC ->
                    IntStream.range(0, 8)
                            .map(symmetry -> imageOf(cells, symmetry))
                            .min()
                            .orElseThrow();
            };
        }
    }

    /** The range in each family that has the pattern's own rule, from one period of the pattern. */
    static List<RuleRange> of(List<Board> phases, CancellationToken token) {
        Rule rule = phases.get(0).rule();
        Set<MooreNeighbourhood> met = neighbourhoodsIn(phases, WorkBudget.unlimited(token));
        return Arrays.stream(Family.values())
                .filter(family -> isIn(family, rule))
                .map(family -> of(family, rule, met))
                .toList();
    }

    private static RuleRange of(Family family, Rule rule, Set<MooreNeighbourhood> met) {
        Set<Integer> fixed = met.stream().map(family::classOf).collect(Collectors.toSet());
        return new RuleRange(
                family,
                Rule.of(cells -> rule.givesLife(cells) && fixed.contains(family.classOf(cells))),
                Rule.of(cells -> rule.givesLife(cells) || !fixed.contains(family.classOf(cells))));
    }

    private static boolean isIn(Family family, Rule rule) {
        Set<Integer> living = MooreNeighbourhood.all()
                .filter(rule::givesLife)
                .map(family::classOf)
                .collect(Collectors.toSet());
        return Rule.of(cells -> living.contains(family.classOf(cells))).equals(rule);
    }

    /** The neighbourhoods that occur, the background's included. On a live background the stored cells are dead. */
    private static Set<MooreNeighbourhood> neighbourhoodsIn(List<Board> phases, WorkBudget budget) {
        Set<MooreNeighbourhood> met = new HashSet<>();
        for (Board phase : phases) {
            NeighbourMap around =
                    new NeighbourMap(PointIndex.of(phase), cell -> 0, new Topology(phase.edges()), budget);
            IntStream.concat(
                            IntStream.of(0),
                            IntStream.range(0, around.places().size()).map(around::bits))
                    .mapToObj(MooreNeighbourhood::new)
                    .forEach(cells -> met.add(phase.isBackgroundAlive() ? cells.inverted() : cells));
        }
        return met;
    }

    /** The bits of one of the eight images. The bits of {@code symmetry} flip x, flip y, and swap the two. */
    private static int imageOf(MooreNeighbourhood cells, int symmetry) {
        int bits = 0;
        for (int n = 0; n < NeighbourMap.CELLS; n++) {
            int x = (symmetry & 1) == 0 ? n % 3 - 1 : 1 - n % 3;
            int y = (symmetry & 2) == 0 ? n / 3 - 1 : 1 - n / 3;
            boolean alive = (symmetry & 4) == 0 ? cells.isAlive(x, y) : cells.isAlive(y, x);
            bits |= alive ? NeighbourMap.bit(n) : 0;
        }
        return bits;
    }
}
