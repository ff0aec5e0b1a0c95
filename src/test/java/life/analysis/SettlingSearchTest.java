package life.analysis;

import static life.analysis.SamplePatterns.BLINKER;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.DIEHARD;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.LIGHTWEIGHT;
import static life.analysis.SamplePatterns.MAX_COORDINATE;
import static life.analysis.SamplePatterns.PENTADECATHLON;
import static life.analysis.SamplePatterns.QUEEN_BEE_SHUTTLE;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.reversed;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.soup;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.under;
import static life.concurrent.CancellationToken.never;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import life.analysis.Settling.Fate;
import life.analysis.objects.ObjectSeparation;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;
import life.engine.Watcher;
import life.library.Library;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettlingSearchTest {

    private static final long FAR = 1_000_000_000;

    @ParameterizedTest
    @CsvSource({
        ".OO OO. .O., 1103, 116",
        ".O..... ...O... OO..OOO, 5206, 633",
        "OOO O.O O.O, 173, 55",
        "O.OO OOO. .O.., 148, 28",
        "OOO ... .O. .O. .O., 243, 46"
    })
    void findsTheLifespansOfMethuselahs(String picture, long lifespan, int population) {
        Settling settling = settle(rows(picture), 10_000).orElseThrow();
        assertThat(settling.generation()).isEqualTo(lifespan);
        assertThat(settling.ash().population()).isEqualTo(population);
    }

    @Test
    void distinguishesDiedFrozenAndRepeating() {
        assertThat(settle(DIEHARD, 130).orElseThrow().fate()).isEqualTo(Fate.DIED);
        assertThat(settle(rows("OO O."), 1)).contains(new Settling(1, BLOCK, Fate.FROZEN, 1, origin()));
        assertThat(settle(QUEEN_BEE_SHUTTLE, 0))
                .contains(new Settling(0, QUEEN_BEE_SHUTTLE, Fate.REPEATS, 30, origin()));
    }

    @Test
    void answersForEachGenerationAsTheGameGoesOn() {
        SettlingSearch search = new SettlingSearch(start(R_PENTOMINO), Engine.automatic());
        for (long generation = 0; generation < 1200; generation++) {
            assertThat(search.find(generation, Watcher.NONE).isPresent()).isEqualTo(generation >= 1103);
        }
    }

    @Test
    void resumesAfterEachCancellation() {
        SettlingSearch search = new SettlingSearch(start(R_PENTOMINO), Engine.automatic());
        Optional<Settling> settling = Optional.empty();
        int cancellations = 0;
        while (settling.isEmpty()) {
            AtomicInteger checksLeft = new AtomicInteger(1 << cancellations);
            try {
                settling = search.find(Moment.MAX_GENERATION, () -> checksLeft.decrementAndGet() < 0);
            } catch (CancellationException expected) {
                cancellations++;
            }
        }
        assertThat(cancellations).isGreaterThan(3);
        assertThat(settling).isEqualTo(settle(R_PENTOMINO, 2000));
    }

    @Test
    void aGunOrAPufferNeverSettles() {
        assertThat(settle(GUN, 2000)).isEmpty();
        assertThat(settle(rows("......O. ....O.OO ....O.O. ....O... ..O..... O.O....."), 2000))
                .isEmpty();
    }

    @Test
    void aSpaceshipOnItsWayToACollisionIsNotSettled() {
        assertThat(settle(all(GLIDER, BLOCK.translated(FAR, FAR)), 100)).isEmpty();
        assertThat(settle(all(GLIDER, reversed(GLIDER).translated(FAR, FAR)), 100))
                .isEmpty();
        assertThat(settle(all(GLIDER, LIGHTWEIGHT.translated(3 * FAR, FAR)), 100))
                .isEmpty();
        assertThat(settle(GLIDER.withEdges(Edges.walls(2_000_000, 2_000_000)), 100))
                .isEmpty();
        assertThat(settle(all(GLIDER, BLOCK.translated(0, 50)).withEdges(Edges.wrap(1000, 1001)), 100))
                .isEmpty();
    }

    @Test
    void aGliderIsSettledOnlyIfItsLaneMissesADistantObstacle() {
        for (int lane = -14; lane <= 14; lane++) {
            Board obstacle = PENTADECATHLON.translated(lane - 4, 0);
            boolean misses = isUndisturbed(GLIDER, obstacle.translated(15, 15), 160);
            assertThat(settle(all(GLIDER, obstacle.translated(15 * FAR, 15 * FAR)), 0)
                            .isPresent())
                    .as("lane %d", lane)
                    .isEqualTo(misses);
        }
    }

    @Test
    void anInteractionThatLeavesBothObjectsUnchangedStillDelaysSettling() {
        Board ship = LIGHTWEIGHT.translated(3000, 0);
        Board oscillator = PENTADECATHLON.translated(-20, 8);
        assertThat(after(6600, all(ship, oscillator))).isEqualTo(all(after(6600, ship), oscillator));

        long settled = settle(all(ship, oscillator), 10_000).orElseThrow().generation();

        assertThat(isUndisturbed(after(settled - 1, ship), after(settled - 1, oscillator), 100))
                .isFalse();
        assertThat(isUndisturbed(after(settled, ship), after(settled, oscillator), 100))
                .isTrue();
    }

    @Test
    void spaceshipsWhosePathsCrossAtDifferentTimesAreSettled() {
        assertThat(settle(all(GLIDER, LIGHTWEIGHT.translated(3 * FAR + 40, FAR)), 0))
                .hasValueSatisfying(settling -> assertThat(settling.shift()).isNull());
    }

    @Test
    void aGliderAloneOnATorusIsSettledHoweverLongItsRoundTrip() {
        Board board = GLIDER.withEdges(Edges.wrap(1_000_000, 1_000_001));
        assertThat(settle(board, 0)).contains(new Settling(0, board, Fate.REPEATS, 4_000_004_000_000L, origin()));
    }

    @Test
    void aPeriodThatIsTooLongToCountIsZero() {
        Board board = GLIDER.withEdges(Edges.wrap(2_000_000_000, 1_999_999_999));
        assertThat(settle(board, 0)).contains(new Settling(0, board, Fate.REPEATS, 0, null));
    }

    @Test
    void aGliderThatMissesEverythingRoundATorusIsSettled() {
        Board board = all(GLIDER, PENTADECATHLON.translated(0, 40)).withEdges(Edges.wrap(10_007, 10_007));
        assertThat(settle(board, 0).orElseThrow().period()).isEqualTo(4 * 10_007 * 15);
    }

    @Test
    void glidersCanTakeEachOthersPlaces() {
        Board board = all(GLIDER, GLIDER.translated(-20, -20)).withEdges(Edges.wrap(40, 40));
        assertThat(settle(board, 0).orElseThrow().period()).isEqualTo(80);
    }

    @Test
    void aLongCommonPeriodDoesNotHideSettledAsh() {
        Board board = GLIDER.translated(0, 100);
        List<String> names = List.of("Fumarole", "Burloaferimeter", "Snacker", "Twin bees shuttle", "Snark loop");
        for (int i = 0; i < names.size(); i++) {
            Board oscillator =
                    Library.find(names.get(i)).orElseThrow().pattern().moment().board();
            board = all(board, oscillator.translated(100L * i, 0));
        }
        assertThat(settle(board, 0).orElseThrow().period()).isEqualTo(5 * 7 * 9 * 23 * 232);
    }

    @Test
    void threeObjectsCanInteractWhenNoPairDoes() {
        Board dots = under("B3/S0", rows("O.O"));
        assertThat(settle(dots, 0)).isPresent();
        assertThat(settle(all(dots, rows("O").translated(1, 2)), 0)).isEmpty();
    }

    @Test
    void aSpaceshipCanFlyAlongWallsForEver() {
        Board board = LIGHTWEIGHT.withEdges(Edges.walls(0, 20));
        assertThat(settle(board, 0)).contains(new Settling(0, board, Fate.REPEATS, 4, new Point(-2, 0)));
    }

    @ParameterizedTest
    @CsvSource({
        "B3/S23, ':P14,11'",
        "B3/S23, ':T14,12'",
        "B3/S23, ':T14+3,12'",
        "B3/S23, ':K12*,12'",
        "B3/S23, ':C12,13'",
        "B3/S23, ':S12'",
        "B3/S23, ':T3,2'",
        "B36/S125, ':T12,12'",
        "B2/S34H, ':K12,12*'",
        "B0123478/S01234678, ':T12,12'",
        "B017/S1, ':P6,5'"
    })
    void aFiniteBoardSettlesWhereItFirstEntersItsCycle(String rule, String grid) {
        for (int seed = 0; seed < 8; seed++) {
            Moment first = start(under(rule, soup(14, Edges.parse(grid), seed)));
            Engine engine = Engine.tiles();
            Map<Board, Moment> seen = new HashMap<>();
            Moment moment = first;
            while (seen.putIfAbsent(moment.board(), moment) == null) {
                moment = engine.advance(moment, 1);
            }
            Moment entry = seen.get(moment.board());

            Settling settling = new SettlingSearch(first, Engine.automatic())
                    .find(entry.generation(), Watcher.NONE)
                    .orElseThrow();

            assertThat(new Moment(settling.ash(), settling.generation())).isEqualTo(entry);
            if (settling.fate() != Fate.DIED) {
                assertThat(settling.period()).isEqualTo(moment.generation() - entry.generation());
            }
        }
    }

    @Property(seed = "6", tries = 20)
    void theObjectsOfASettledSoupAddUpToTheBoardForAHundredGenerations(@ForAll long seed) {
        Moment moment = start(
                settle(soup(16, Edges.INFINITE, seed), 50_000).orElseThrow().ash());
        ObjectSeparation separation = ObjectSeparation.of(moment, 512, 30_000_000, never());
        Board[] objects = separation.objects().stream()
                .map(object -> object.at(moment.generation()).toBoard())
                .toArray(Board[]::new);
        Engine engine = Engine.tiles();
        Moment whole = moment;
        for (int done = 0; done <= 100; done++) {
            assertThat(all(Board.empty(Edges.INFINITE), objects)).isEqualTo(whole.board());
            whole = engine.advance(whole, 1);
            for (int i = 0; i < objects.length; i++) {
                objects[i] = objects[i].next();
            }
        }
    }

    @Test
    void givesUpOnABoardThatIsTooLarge() {
        SettlingSearch search =
                new SettlingSearch(start(BLOCK.cleared().filled(new Box(0, 0, FAR, FAR))), Engine.automatic());
        assertThat(search.find(Moment.MAX_GENERATION, Watcher.NONE)).isEmpty();
        assertThat(search.limit()).isEqualTo(Ending.Limit.POPULATION);
    }

    @Test
    void givesUpAtTheCoordinateLimit() {
        SettlingSearch search = new SettlingSearch(
                start(all(R_PENTOMINO.translated(MAX_COORDINATE - 20, 0), BLOCK.translated(-MAX_COORDINATE, 0))),
                Engine.automatic());
        assertThat(search.find(10_000, Watcher.NONE)).isEmpty();
        assertThat(search.limit()).isEqualTo(Ending.Limit.COORDINATES);
    }

    @Test
    void sharesItsEngineWithOtherWork() {
        Engine engine = Engine.automatic();
        SettlingSearch search = new SettlingSearch(start(R_PENTOMINO), engine);
        assertThat(search.find(0, Watcher.NONE)).isEmpty();
        engine.advance(start(under("B36/S23", GUN)), 100);
        assertThat(search.find(2000, Watcher.NONE)).isEqualTo(settle(R_PENTOMINO, 2000));
    }

    @Test
    void worksAtTheGenerationLimit() {
        Moment last = new Moment(BLINKER, Moment.MAX_GENERATION);
        assertThat(new SettlingSearch(last, Engine.automatic()).find(Moment.MAX_GENERATION, Watcher.NONE))
                .contains(new Settling(last.generation(), BLINKER, Fate.REPEATS, 2, origin()));
        assertThat(new SettlingSearch(last.with(GUN), Engine.automatic()).find(Moment.MAX_GENERATION, Watcher.NONE))
                .isEmpty();
    }

    private static boolean isUndisturbed(Board a, Board b, int generations) {
        Board first = a;
        Board second = b;
        for (int done = 0; done < generations; done++) {
            Board together = all(first, second).next();
            first = first.next();
            second = second.next();
            if (!together.equals(all(first, second))) {
                return false;
            }
        }
        return true;
    }

    private static Optional<Settling> settle(Board board, long limit) {
        return new SettlingSearch(start(board), Engine.automatic()).find(limit, Watcher.NONE);
    }

    private static Point origin() {
        return new Point(0, 0);
    }
}
