package life.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.MooreNeighbourhood;
import life.core.Orientation;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.find.solver.Formula;
import life.find.solver.Solver;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random problems under random rules, against brute force and against another program's SAT solver. */
class ExactnessTest {
    /** Each pattern in a small box is judged by {@link Board#next()} alone, so this tests the formula and the searches. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void eachSearchAgreesWithBruteForce(int kind) {
        Set<Boolean> answers = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(1000L * seed + kind);
            Box box = new Box(-1, 2, 3, 2 + random.nextInt(2));
            FormulaProblem problem = problem(kind, box, random);
            boolean exists = patternsIn(box, problem, kind == 4).anyMatch(problem::isSolvedBy);
            answers.add(exists);

            for (Solver solver : problem.solvers(seed)) {
                Formula formula = new Formula(problem.rule);
                problem.encode(formula);
                assertThat(solver.solve(formula, CancellationToken.never()).isPresent())
                        .as("seed %d", seed)
                        .isEqualTo(exists);
            }
            assertThat(new Finder(problem).next().isPresent())
                    .as("seed %d", seed)
                    .isEqualTo(exists);
        }
        assertThat(answers).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    @EnabledIf("hasCadical")
    void cadicalAgreesOnTheExportedProblem(int kind, @TempDir Path folder) throws IOException {
        Set<Boolean> answers = new HashSet<>();
        for (int seed = 0; seed < 16; seed++) {
            Random random = new Random(1000L * seed + kind);
            Problem problem = problem(kind, new Box(0, 0, 5, 5), random);
            Path file = folder.resolve("problem.cnf");
            try (Writer out = Files.newBufferedWriter(file)) {
                problem.writeDimacs(out);
            }
            boolean found = new Finder(problem).next().isPresent();
            answers.add(found);

            assertThat(cadical("-q", "-n", file.toString())).as("seed %d", seed).isEqualTo(found ? 10 : 20);
        }
        assertThat(answers).hasSize(2);
    }

    static boolean hasCadical() {
        try {
            return cadical("--version") == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    /** The exit status, which is 10 if a formula has a solution and 20 if it has none. */
    private static int cadical(String... arguments) throws IOException {
        List<String> command =
                Stream.concat(Stream.of("cadical"), Stream.of(arguments)).toList();
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .onExit()
                .join()
                .exitValue();
    }

    private static FormulaProblem problem(int kind, Box box, Random random) {
        int dx = kind == 3 ? random.nextInt(2) : 0;
        int dy = kind == 3 ? 2 * random.nextInt(2) - 1 : 0;
        int period = kind == 2 ? 2 + random.nextInt(2) : kind == 3 ? 1 + random.nextInt(2) : 1;
        Rule rule = rule(random, kind == 0 || (kind == 2 && period == 2), cycle(period, dx, dy, random));
        Board empty = Board.empty(Edges.INFINITE).withAutomaton(rule);
        Point corner = new Point(box.x(), box.y());
        Moment known =
                new Moment(random.nextInt(3) == 0 ? empty.with(corner.plus(1, 1), true) : empty, random.nextInt(2));
        List<BoxSymmetry> possible = Stream.of(BoxSymmetry.values())
                .filter(each -> !each.needsSquare() || box.width() == box.height())
                .toList();
        BoxSymmetry symmetry = random.nextBoolean() ? BoxSymmetry.NONE : possible.get(random.nextInt(possible.size()));
        return switch (kind) {
            case 0 -> {
                Board soup = RandomFill.of(empty, box, 0.4, new SplittableRandom(random.nextLong()));
                Board target = soup.with(corner, true).with(new Point(box.right(), box.bottom()), true);
                yield new ParentProblem(known.with(target), 1 + random.nextInt(2), box.width() > 3 ? 2 : 0);
            }
            case 1, 2, 3 -> new PeriodicProblem(known, box, symmetry, period, dx, dy);
            default ->
                new EaterProblem(
                        known.with(empty.with(corner.plus(-1, 0), true).with(corner.plus(-1, 1), true)),
                        box,
                        1 + random.nextInt(3));
        };
    }

    /** Small random phases, and the first of them again after a move. */
    private static List<Board> cycle(int period, int dx, int dy, Random random) {
        List<Board> phases = new ArrayList<>();
        for (int phase = 0; phase < period; phase++) {
            phases.add(RandomFill.of(
                    Board.empty(Edges.INFINITE), new Box(0, 0, 3, 2), 0.6, new SplittableRandom(random.nextLong())));
        }
        phases.add(phases.get(0).translated(dx, dy));
        return phases;
    }

    /** Totalistic, isotropic, hexagonal or with no symmetry. It follows the cycle as far as it can, so that some problems have solutions. */
    private static Rule rule(Random random, boolean mayHaveB0, List<Board> cycle) {
        int hexagon = MooreNeighbourhood.where((dx, dy) -> dx != -dy || dx == 0).bits();
        Function<MooreNeighbourhood, Integer> key = switch (random.nextInt(5)) {
            case 0 -> cells -> 2 * cells.liveNeighbours() + (cells.isCentreAlive() ? 1 : 0);
            case 1 ->
                cells -> Stream.of(Orientation.values())
                        .mapToInt(turn -> cells.oriented(turn).bits())
                        .min()
                        .orElseThrow();
            case 2 -> cells -> cells.bits() & hexagon;
            default -> MooreNeighbourhood::bits;
        };
        Map<Integer, Boolean> table = new HashMap<>(Map.of(0, mayHaveB0 && random.nextInt(4) == 0));
        for (int phase = 1; phase < cycle.size(); phase++) {
            for (Point cell : Variables.cellsOf(new Box(-1, -1, 5, 4))) {
                table.putIfAbsent(
                        key.apply(MooreNeighbourhood.of(cycle.get(phase - 1), cell)),
                        cycle.get(phase).isAlive(cell));
            }
        }
        return Rule.of(cells -> table.computeIfAbsent(key.apply(cells), unseen -> random.nextInt(3) == 0));
    }

    private static Stream<Moment> patternsIn(Box box, FormulaProblem problem, boolean withGivenCells) {
        List<Point> cells = Variables.cellsOf(box);
        return IntStream.range(0, 1 << cells.size()).mapToObj(bits -> {
            Board board = withGivenCells
                    ? problem.given.board()
                    : problem.given.board().cleared();
            for (int i = 0; i < cells.size(); i++) {
                board = (bits >> i & 1) == 1 ? board.with(cells.get(i), true) : board;
            }
            return new Moment(board, problem.firstGeneration());
        });
    }
}
