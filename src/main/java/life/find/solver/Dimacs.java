package life.find.solver;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a formula in DIMACS CNF, the input format of SAT solvers. Variable n is written as n + 1. */
public final class Dimacs {
    private Dimacs() {}

    public static void write(Formula formula, Writer out) throws IOException {
        List<List<Integer>> forbidden = IntStream.range(0, formula.implications.forced.length / Implications.STATES)
                .mapToObj(background -> forbiddenStates(formula.implications, background * Implications.STATES))
                .toList();
        Supplier<Stream<int[]>> clauses = () -> Stream.concat(
                Stream.of(new int[] {Formula.dead(Formula.DEAD)}, new int[] {Formula.alive(Formula.ALIVE)}),
                Stream.concat(
                        formula.allClauses().stream(),
                        IntStream.range(0, formula.firstStates.size)
                                .boxed()
                                .flatMap(transition -> clausesOf(formula, transition, forbidden))));
        PrintWriter printer = new PrintWriter(out);
        printer.print("p cnf " + formula.variables + " " + clauses.get().count() + "\n");
        clauses.get().forEach(clause -> printer.print(line(clause)));
        if (printer.checkError()) {
            throw new IOException("the formula could not be written");
        }
    }

    private static String line(int[] clause) {
        StringBuilder line = new StringBuilder();
        for (int literal : clause) {
            line.append(literal % 2 == 0 ? "" : "-").append(literal / 2 + 1).append(' ');
        }
        return line.append("0\n").toString();
    }

    /** A clause against each forbidden state that the transition's constants leave possible. */
    private static Stream<int[]> clausesOf(Formula formula, int transition, List<List<Integer>> forbidden) {
        int state = formula.firstStates.items[transition];
        int constants = formula.implications.known[state];
        return forbidden.get(state / Implications.STATES).stream()
                .filter(cells -> (opposite(cells) & constants) == 0)
                .map(cells -> BitSet.valueOf(new long[] {opposite(cells & ~constants)}).stream()
                        .map(bit ->
                                2 * formula.transitions.items[transition * Implications.POSITIONS + bit / 2] + bit % 2)
                        .toArray());
    }

    private static int opposite(int known) {
        return (known & Implications.ALIVE_BITS) << 1 | (known >> 1 & Implications.ALIVE_BITS);
    }

    /** The known cells of enough broken states to cover every way of breaking the rule, with the fewest cells first. */
    private static List<Integer> forbiddenStates(Implications implications, int first) {
        List<Integer> broken = IntStream.range(first, first + Implications.STATES)
                .filter(state -> implications.forced[state] == Implications.CONFLICT)
                .mapToObj(state -> implications.known[state])
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .toList();
        List<Integer> uncovered = new ArrayList<>(broken);
        uncovered.removeIf(cells -> Integer.bitCount(cells) < Implications.POSITIONS);
        List<Integer> chosen = new ArrayList<>();
        for (int cells : broken) {
            if (uncovered.removeIf(whole -> (whole & cells) == cells)) {
                chosen.add(cells);
            }
        }
        return chosen;
    }
}
