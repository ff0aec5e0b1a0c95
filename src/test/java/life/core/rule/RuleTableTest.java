package life.core.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Point;
import life.core.rule.RuleTable.Term;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random tables, against their full expansion into a list of neighbourhoods. */
class RuleTableTest {

    private static final int STATES = 4;

    @Property(seed = "1", tries = 40)
    void givesWhatItsExpansionGives(@ForAll long seed) {
        Random random = new Random(seed);
        TableNeighbourhood neighbourhood =
                random.nextInt(4) == 0 ? TableNeighbourhood.ONE_DIMENSIONAL : TableNeighbourhood.VON_NEUMANN;
        List<Point> inputs = neighbourhood.inputs();
        String symmetry = random.nextBoolean() ? "permute" : oneOf(neighbourhood.symmetries(), random);
        List<Term> terms = terms(random);
        List<List<Term>> transitions = Stream.generate(() -> transition(inputs.size(), terms, random))
                .limit(random.nextBoolean() ? 6 : 140)
                .toList();
        RuleTable table = new RuleTable(STATES, neighbourhood, symmetry, transitions);

        List<int[]> orders = symmetry.equals("permute") ? permutations(inputs.size()) : neighbourhood.forms(symmetry);
        Map<List<Integer>, Integer> expansion = new HashMap<>();
        transitions.forEach(transition -> expand(transition, Map.of(), orders, expansion));
        tuples(inputs.size(), STATES).forEach(cells -> {
            int next = table.nextState((dx, dy) -> cells.get(inputs.indexOf(new Point(dx, dy))));
            assertThat(next).isEqualTo(expansion.getOrDefault(cells, cells.get(0)));
        });
    }

    /** Every state, and as many variables with two or more values in a random order. */
    private static List<Term> terms(Random random) {
        List<Term> terms = new ArrayList<>();
        for (int state = 0; state < STATES; state++) {
            List<Integer> values =
                    new ArrayList<>(IntStream.range(0, STATES).boxed().toList());
            Collections.shuffle(values, random);
            terms.add(Term.of("v" + state, values.subList(0, random.nextInt(2, STATES + 1))));
            terms.add(Term.of(String.valueOf(state), List.of(state)));
        }
        return terms;
    }

    private static List<Term> transition(int inputs, List<Term> terms, Random random) {
        List<Term> transition = new ArrayList<>(
                Stream.generate(() -> oneOf(terms, random)).limit(inputs).toList());
        transition.add(oneOf(transition, random));
        return transition;
    }

    /** Binds the repeated variables, the last in alphabetical order first, and then the others. */
    private static void expand(
            List<Term> terms, Map<Term, Integer> bound, List<int[]> orders, Map<List<Integer>, Integer> expansion) {
        List<Term> unbound = terms.stream()
                .filter(term -> !bound.containsKey(term))
                .sorted(Comparator.comparing((Term term) -> Collections.frequency(terms, term) > 1)
                        .thenComparing(Term::name)
                        .reversed())
                .toList();
        if (unbound.isEmpty()) {
            for (int[] order : orders) {
                List<Integer> cells =
                        IntStream.of(order).mapToObj(terms::get).map(bound::get).toList();
                expansion.putIfAbsent(cells, bound.get(terms.get(order.length)));
            }
            return;
        }
        for (int value : unbound.get(0).values()) {
            Map<Term, Integer> more = new HashMap<>(bound);
            more.put(unbound.get(0), value);
            expand(terms, more, orders, expansion);
        }
    }

    private static List<int[]> permutations(int size) {
        return tuples(size, size)
                .filter(order -> order.get(0) == 0 && order.stream().distinct().count() == size)
                .map(order -> order.stream().mapToInt(index -> index).toArray())
                .toList();
    }

    /** Every list of this length whose numbers are below the limit. */
    private static Stream<List<Integer>> tuples(int length, int limit) {
        return IntStream.range(0, (int) Math.pow(limit, length))
                .mapToObj(number -> IntStream.iterate(number, rest -> rest / limit)
                        .limit(length)
                        .mapToObj(rest -> rest % limit)
                        .toList());
    }

    private static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
