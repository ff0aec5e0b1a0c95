package life.analysis;

import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.soup;
import static life.analysis.SamplePatterns.start;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import life.core.Board;
import life.core.Edges;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.Rule;
import life.format.rule.RuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FinalPeriodTest {

    private static Identification identify(Board board) {
        return new Analysis().withLimit(5000).identify(start(board));
    }

    /** Compares with the first board that {@code Board.next()} gives twice. A flashing background alone has period 1. */
    private static void assertEndsAsAPlainRunDoes(Board first) {
        List<Board> seen = new ArrayList<>();
        Board board = first;
        for (; !seen.contains(board.living()); board = board.next()) {
            seen.add(board.living());
        }
        int settled = seen.indexOf(board.living());
        long period = board.living().isEmpty() ? 1 : seen.size() - settled;
        Classification end = identify(first).finalState();
        assertThat(List.of(end.generation(), end.finalPeriod())).isEqualTo(List.of((long) settled, period));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "LifeHistory", "23/3/3", "345/2/4", "B0123/S01", "R2,C2,S5-9,B6-7,NM"})
    void aSoupOnABoundedGridEndsWithThePeriodOfAPlainRun(String rule) {
        for (long seed = 0; seed < 6; seed++) {
            Edges edges = seed % 2 == 0 ? Edges.wrap(8, 6) : Edges.walls(8, 8);
            assertEndsAsAPlainRunDoes(soup(6, edges, seed).withAutomaton(AutomatonNotation.parse(rule)));
        }
    }

    /** The first table is Life's. In the second, a cell that would die goes through a third state first. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSoupUnderARuleFileEndsWithThePeriodOfAPlainRun(int states, @TempDir Path folder) throws IOException {
        StringBuilder table = new StringBuilder(
                "@RULE Sample\n@TABLE\nn_states:" + states + "\nneighborhood:Moore\nsymmetries:permute\n");
        for (char name = 'a'; name <= 'h'; name++) {
            table.append("var " + name + (states == 2 ? "={0,1}\n" : "={0,1,2}\n"));
        }
        table.append("0,1,1,1,0,0,0,0,0,1\n1,1,1,0,0,0,0,0,0,1\n1,1,1,1,0,0,0,0,0,1\n");
        table.append(states == 2 ? "1,a,b,c,d,e,f,g,h,0\n" : "1,a,b,c,d,e,f,g,h,2\n2,a,b,c,d,e,f,g,h,0\n");
        Files.writeString(folder.resolve("Sample.rule"), table);
        Automaton rule = new RuleFiles(List.of(folder)).resolve("Sample");

        for (long seed = 0; seed < 6; seed++) {
            assertEndsAsAPlainRunDoes(soup(6, seed % 2 == 0 ? Edges.wrap(8, 6) : Edges.walls(8, 8), seed)
                    .withAutomaton(rule));
        }
        assertEndsAsAPlainRunDoes(rows("OO O.").withAutomaton(rule));
        assertEndsAsAPlainRunDoes(rows("OOO.O").withAutomaton(rule));
    }

    @Test
    void aSpaceshipIsFollowedToTheEdges() {
        assertEndsAsAPlainRunDoes(GLIDER.withEdges(Edges.wrap(10, 12)));
        Board walled = GLIDER.withEdges(Edges.walls(20, 20));
        assertEndsAsAPlainRunDoes(walled);
        assertThat(identify(walled).summary(Rule.LIFE))
                .hasSize(2)
                .last()
                .asString()
                .matches("On this board: settles at generation \\d+, and ends with period 1");
    }
}
