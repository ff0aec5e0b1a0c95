package life.analysis;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.analysis.objects.NeighbourMap;
import life.analysis.objects.PointIndex;
import life.analysis.objects.Topology;
import life.analysis.objects.WorkBudget;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.MooreNeighbourhood;
import life.core.Orientation;
import life.core.rule.Rule;

/**
 * The rules of one space under which a pattern goes through the same phases: those that have every birth and survival
 * of {@code min}, and none beyond {@code max}. A rule is free in exactly the cases that the pattern never meets.
 */
public record RuleRange(RuleSpace space, Rule min, Rule max) {

    /** A set of rules, defined by which neighbourhoods its rules must treat alike. */
    public enum RuleSpace {
        /** Only the number of live neighbours matters. */
        LIFE_LIKE("Life-like", cells -> 2 * cells.liveNeighbours() + (cells.isCentreAlive() ? 1 : 0)),
        /** The arrangement of the neighbours matters too, but not its rotation or reflection. */
        ISOTROPIC(
                "isotropic",
                cells -> Arrays.stream(Orientation.values())
                        .mapToInt(orientation -> cells.oriented(orientation).bits())
                        .min()
                        .orElseThrow());

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // It is never modified.
        private final int[] classes;

        RuleSpace(String label, ToIntFunction<MooreNeighbourhood> classOf) {
            this.label = label;
            this.classes = MooreNeighbourhood.all().mapToInt(classOf).toArray();
        }

        public String label() {
            return label;
        }

        /** A number that is the same for neighbourhoods that are treated alike. */
        private int classOf(MooreNeighbourhood cells) {
            return classes[cells.bits()];
        }
    }

    /** The range in each space that has the pattern's own rule, from one period of the pattern. */
    static List<RuleRange> of(List<Board> phases, CancellationToken token) {
        Rule rule = phases.get(0).automaton().baseRule().orElseThrow();
        Set<MooreNeighbourhood> met = neighbourhoodsIn(phases, WorkBudget.unlimited(token));
        return Arrays.stream(RuleSpace.values())
                .filter(space -> isIn(space, rule))
                .map(space -> of(space, rule, met))
                .toList();
    }

    private static RuleRange of(RuleSpace space, Rule rule, Set<MooreNeighbourhood> met) {
        Set<Integer> fixed = met.stream().map(space::classOf).collect(Collectors.toSet());
        return new RuleRange(
                space,
                Rule.of(cells -> rule.givesLife(cells) && fixed.contains(space.classOf(cells))),
                Rule.of(cells -> rule.givesLife(cells) || !fixed.contains(space.classOf(cells))));
    }

    private static boolean isIn(RuleSpace space, Rule rule) {
        Set<Integer> living = MooreNeighbourhood.all()
                .filter(rule::givesLife)
                .map(space::classOf)
                .collect(Collectors.toSet());
        return Rule.of(cells -> living.contains(space.classOf(cells))).equals(rule);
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
}
