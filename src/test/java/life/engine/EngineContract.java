package life.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.core.tree.BitPlanes;
import life.core.tree.Quadtree;
import life.engine.tile.RandomBoards;
import org.junit.jupiter.api.Test;

/** What every engine promises. The expected boards come from {@link Board#next()}, in absolute coordinates. */
abstract class EngineContract {

    /** Successive moments by the definition, which is slow enough to be worked out once for all engines. */
    private static final List<List<Moment>> HISTORIES =
            IntStream.range(0, 24).mapToObj(EngineContract::randomHistory).toList();

    private static final List<List<Moment>> FAMILY_HISTORIES = IntStream.range(0, 4 * RandomAutomata.FAMILIES)
            .mapToObj(EngineContract::randomFamilyHistory)
            .toList();

    private static final List<Moment> LONG_HISTORY = history(new Moment(Boards.ACORN.translated(-70, 60), 5), 300);

    private final Supplier<Engine> engines;
    final Engine engine;

    EngineContract(Supplier<Engine> engines) {
        this.engines = engines;
        this.engine = engines.get();
    }

    @Test
    void reachesEveryGenerationOfALongRun() {
        for (int generations = 0; generations < LONG_HISTORY.size(); generations += 13) {
            assertThat(engines.get().advance(LONG_HISTORY.get(0), generations))
                    .isEqualTo(LONG_HISTORY.get(generations));
        }
    }

    @Test
    void runsAnyRuleFromAnyMomentInAnyOrder() {
        assertRunsInAnyOrder(HISTORIES);
    }

    @Test
    void runsEveryFamilyOfAutomata() {
        assertRunsInAnyOrder(FAMILY_HISTORIES);
    }

    @Test
    void followsEditsThatChangeOnlyAState() {
        for (List<Moment> history : FAMILY_HISTORIES.subList(0, RandomAutomata.FAMILIES)) {
            Moment now = engine.advance(history.get(0), 2);
            Moment edited = now.with(
                    now.board().withState(now.board(), now.board().automaton().states() - 1));
            assertThat(engine.advance(edited, 1)).isEqualTo(edited.next());
        }
    }

    private void assertRunsInAnyOrder(List<List<Moment>> histories) {
        Random random = new Random(1);
        for (List<Moment> history : histories) {
            for (int i = 0; i < 6; i++) {
                int from = i == 0 ? 0 : random.nextInt(history.size());
                int to = i == 0 ? history.size() - 1 : random.nextInt(from, history.size());
                assertThat(engine.advance(history.get(from), to - from)).isEqualTo(history.get(to));
            }
        }
    }

    @Test
    void goesOnFromItsLastResultAndNeverChangesAnEarlierOne() {
        List<Moment> kept = new ArrayList<>(List.of(LONG_HISTORY.get(0)));
        for (int generations = 1; generations < 25; generations++) {
            kept.add(engine.advance(kept.get(generations - 1), generations));
        }
        for (int i = 0; i < kept.size(); i++) {
            assertThat(kept.get(i)).isEqualTo(LONG_HISTORY.get(i * (i + 1) / 2));
        }
    }

    @Test
    void followsEditsAndChangesOfRule() {
        Random random = new Random(2);
        Moment now = LONG_HISTORY.get(20);
        for (int i = 0; i < 12; i++) {
            Board edited = i % 2 == 0
                    ? now.board().with(new Point(random.nextInt(-75, -60), random.nextInt(55, 70)), i % 4 == 0)
                    : now.board().withAutomaton(RandomBoards.rule(random));
            Moment start = now.with(edited);
            now = engine.advance(start, 1);
            assertThat(now).isEqualTo(start.next());
        }
    }

    @Test
    void sharesWhatDidNotChange() {
        Board block = Board.fromPicture("OO\nOO").translated(1000, 1000);
        Moment start = new Moment(
                Boards.GLIDER.withPlanes(BitPlanes.of(
                        Boards.GLIDER.planes().occupied().union(block.planes().occupied()))),
                0);
        Moment first = engine.advance(start, 4);
        Moment second = engine.advance(first, 4);
        assertThat(second.board().planes().occupied().leafAt(1000, 1000))
                .isSameAs(first.board().planes().occupied().leafAt(1000, 1000));
    }

    @Test
    void stopsAtAWholeGenerationWhenCancelledAndCarriesOn() {
        Moment start = LONG_HISTORY.get(0);
        for (int polls = 0; polls < 60; polls += 1 + polls / 4) {
            Moment stopped = engine.advance(start, 300, new RecordingWatcher(0, polls));
            int done = (int) (stopped.generation() - start.generation());
            assertThat(stopped).isEqualTo(LONG_HISTORY.get(done));
            assertThat(engine.advance(stopped, 300 - done)).isEqualTo(LONG_HISTORY.get(300));
        }
    }

    @Test
    void givesUpAnEndlessRunWhenCancelled() {
        Moment start = new Moment(Boards.soup(256, Edges.INFINITE).withAutomaton(Rule.parse("B2/S")), 0);
        Moment stopped = engine.advance(start, Moment.MAX_GENERATION, new RecordingWatcher(0, 40));
        assertThat(stopped).isEqualTo(Engine.tiles().advance(start, stopped.generation()));
        assertThat(engine.advance(stopped, 40)).isEqualTo(Engine.tiles().advance(stopped, 40));
    }

    @Test
    void samplesThePopulationCountingFromTheStart() {
        List<List<Moment>> histories = new ArrayList<>(HISTORIES.subList(0, 8));
        histories.addAll(FAMILY_HISTORIES.subList(0, RandomAutomata.FAMILIES));
        histories.add(LONG_HISTORY);
        for (List<Moment> history : histories) {
            for (int interval : List.of(1, 7, 16, 1000)) {
                RecordingWatcher recorder = new RecordingWatcher(interval, Long.MAX_VALUE);
                engine.advance(history.get(0), history.size() - 1L, recorder);
                assertThat(recorder.samples)
                        .isEqualTo(IntStream.iterate(interval, i -> i < history.size(), i -> i + interval)
                                .mapToObj(i -> RecordingWatcher.Sample.of(history.get(i)))
                                .toList());
            }
        }
    }

    @Test
    void reportsRisingGenerationsWithinTheRun() {
        RecordingWatcher recorder = new RecordingWatcher(0, Long.MAX_VALUE);
        engine.advance(LONG_HISTORY.get(0), 3000, recorder);
        assertThat(recorder.reached).isNotEmpty().isSorted().allMatch(reached -> reached > 5 && reached <= 3005);
    }

    @Test
    void keepsAnEmptyBoardEmpty() {
        Board empty = Board.empty(Edges.INFINITE);
        assertThat(engine.advance(new Moment(empty, 0), Moment.MAX_GENERATION))
                .isEqualTo(new Moment(empty, Moment.MAX_GENERATION));
    }

    @Test
    void refusesToGoBackOrPastTheLastGeneration() {
        Moment late = new Moment(Boards.GLIDER, Moment.MAX_GENERATION - 1);
        assertThat(engine.advance(late, 1)).isEqualTo(late.next());
        for (long generations : List.of(2L, Long.MAX_VALUE)) {
            assertThatThrownBy(() -> engine.advance(late, generations))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("10^18");
        }
        assertThatThrownBy(() -> engine.advance(late, -1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void runsUpToTheCoordinateLimitAndNoFurther() {
        Board corner = Boards.GLIDER.translated(Quadtree.LIMIT - 4, Quadtree.LIMIT - 4);
        Moment start = new Moment(corner, 0);
        assertThat(engine.advance(start, 8).board()).isEqualTo(corner.translated(2, 2));
        assertThatThrownBy(() -> engine.advance(start, 400)).isInstanceOf(ArithmeticException.class);
        assertThat(engine.advance(start, 4).board()).isEqualTo(corner.translated(1, 1));
    }

    static List<Moment> history(Moment start, int generations) {
        return Stream.iterate(start, Moment::next).limit(generations + 1L).toList();
    }

    private static List<Moment> randomHistory(int seed) {
        Random random = new Random(seed * 7919L);
        Board board = RandomFill.of(
                Board.empty(Edges.INFINITE).withAutomaton(RandomBoards.rule(random)),
                randomBox(seed, random),
                0.4,
                random);
        return history(new Moment(board, random.nextInt(4)), 20);
    }

    private static List<Moment> randomFamilyHistory(int seed) {
        Random random = new Random(seed * 7919L);
        Board empty = Board.empty(Edges.INFINITE).withAutomaton(RandomAutomata.of(seed, random));
        Board board = RandomAutomata.withSoup(empty, randomBox(seed / RandomAutomata.FAMILIES, random), random);
        return history(new Moment(board, random.nextInt(4)), 17);
    }

    /** A small box where tiles meet, near the origin or far from it. */
    private static Box randomBox(int place, Random random) {
        long x = List.of(-4L, 60L, -(1L << 61), (1L << 40) - 3).get(place % 4);
        return new Box(x, random.nextInt(-70, 70), 8, 8);
    }
}
