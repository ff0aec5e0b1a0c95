package life.find.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.analysis.objects.UnionFind;

/** Removes the objects that a solution has by chance, such as a block beside the oscillator that was asked for. */
public final class StrayObjects {
    private StrayObjects() {}

    /**
     * Live variables that share a transition form a group. The rule holds without any one group, so each is cleared
     * unless it has the live constant or a clause needs it.
     */
    public static void remove(Formula formula, BitSet alive) {
        UnionFind sets = new UnionFind(formula.variables);
        for (int start = 0; start < formula.transitions.size; start += Implications.POSITIONS) {
            int[] together = Arrays.stream(formula.transitions.items, start, start + Implications.POSITIONS)
                    .filter(alive::get)
                    .toArray();
            for (int variable : together) {
                sets.merge(variable, together[0]);
            }
        }
        Map<Integer, List<Integer>> groups = alive.stream().boxed().collect(Collectors.groupingBy(sets::find));
        groups.remove(sets.find(Formula.ALIVE));
        for (List<Integer> group : groups.values()) {
            group.forEach(alive::clear);
            if (!formula.clauses.stream().allMatch(clause -> holds(clause, alive))) {
                group.forEach(alive::set);
            }
        }
    }

    private static boolean holds(int[] clause, BitSet alive) {
        return IntStream.of(clause).anyMatch(literal -> alive.get(literal / 2) == (literal % 2 == 0));
    }
}
