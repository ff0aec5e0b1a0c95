package life.game.piece;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.circuit.Part;
import life.analysis.circuit.Snap;
import life.analysis.circuit.SnapSearch.Status;
import life.analysis.circuit.SnapSearch.Ways;
import life.analysis.outcome.Forecast;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.engine.Engine;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnappingTest {

    private static final long BYTES = 64 << 20;
    private static final CancellationToken NEVER = CancellationToken.never();
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board GUN = library("Gosper glider gun");

    /** Each way leaves the part whole, with only the glider that it sends on, whatever the glider's direction and phase. */
    @ParameterizedTest
    @CsvSource({
        "Eater 1 with glider, 0", "Eater 2 with glider, 0", "Eater 5 with glider, 0", "Snark reflector, 5",
                "Buckaroo, 5",
        "Pentadecathlon reflector, 5", "Period-8 bouncer, 5", "Period-8 bumper, 5", "Period-6 bumper, 5", "Rectifier, 5"
    })
    void everyPartOfTheLibraryWorksWhereItSnaps(String name, int cellsSentOn) {
        Random random = new Random(name.hashCode());
        for (Orientation orientation : Orientation.values()) {
            Board glider = after(GLIDER, random.nextInt(4)).oriented(orientation);
            int distance = 50 + random.nextInt(50);
            List<Snap> ways = near(library(name), orientation.apply(new Point(distance, distance + 3)), glider)
                    .snaps();
            assertThat(ways).hasSize(2);
            for (Snap way : ways) {
                Board end = after(glider.union(way.body()), 1200);
                assertThat(way.body().minus(end).isEmpty()).isTrue();
                assertThat(end.minus(way.body()).population()).isEqualTo(cellsSentOn);
                assertThat(end).isNotEqualTo(after(glider, 1200).union(way.body()));
            }
        }
    }

    @Test
    void fourSnarksCloseALoopFromRoughPlaces() {
        Board board = GLIDER;
        for (Point place : List.of(new Point(30, 38), new Point(70, 0), new Point(30, -52), new Point(-16, -12))) {
            Snap rightWay = near(library("Snark reflector"), place, board).snaps().stream()
                    .filter(way -> turnsLeft(way.part()))
                    .findFirst()
                    .orElseThrow();
            board = board.union(rightWay.body());
        }
        assertThat(new Analysis().classify(new Moment(board, 0)).kind()).isEqualTo(Classification.Kind.OSCILLATOR);
    }

    @Test
    void aPartMakesRoomInARunningStreamAndOneThatIsTooSlowDoesNotSnap() {
        for (int phase = 0; phase < 30; phase += 4) {
            Board running = after(GUN, 600 + phase);
            Snap way = near(library("Buckaroo"), new Point(64, 50), running)
                    .snaps()
                    .get(0);
            Board end = after(running.minus(way.inTheWay()).union(way.body()), 3000);
            assertThat(end.population()).isGreaterThan(BigInteger.valueOf(600));
            assertThat(end.cropped(new Box(75, 65, 500, 500)).isEmpty()).isTrue();
        }
        assertThat(near(library("Snark reflector"), new Point(64, 50), GUN).status())
                .isEqualTo(Status.WRONG_SPACING);
    }

    @Test
    void aPartDoesNotSnapOffThePathOrBehindAnEater() {
        Board eaten = GLIDER.union(near(library("Eater 1 with glider"), new Point(20, 20), GLIDER)
                .snaps()
                .get(0)
                .body());
        assertThat(near(library("Buckaroo"), new Point(60, 0), eaten).status()).isEqualTo(Status.NO_LANE);
        assertThat(near(library("Buckaroo"), new Point(60, 60), eaten).status()).isEqualTo(Status.BLOCKED);
    }

    @Test
    void aPartOfTheUsersOwnSnapsToAnotherKindOfShip() {
        Board ship = library("Lightweight spaceship");
        Board own = IntStream.range(-8, 8)
                .mapToObj(dy -> Stream.of(Orientation.values())
                        .map(turn -> library("Eater 1").oriented(turn).translated(-20, dy)))
                .flatMap(eaters -> eaters)
                .filter(eater -> after(eater.union(ship), 200).equals(eater))
                .findFirst()
                .orElseThrow()
                .union(ship);
        Board north = ship.oriented(Orientation.CLOCKWISE);
        Board body = near(own, new Point(0, -70), north).snaps().get(0).body();
        assertThat(after(north.union(body), 400)).isEqualTo(body);
    }

    @Test
    void aLiftedPairOfReflectorsSlidesAlongTheLaneThatItWasOn() {
        Board first = near(library("Snark reflector"), new Point(40, 40), GLIDER)
                .snaps()
                .get(0)
                .body();
        Board pair = first.union(near(library("Snark reflector"), new Point(70, 2), GLIDER.union(first))
                .snaps()
                .get(0)
                .body());
        Box area = pair.bounds().orElseThrow();
        Placement lifted = new Placement(board -> Arrangement.lifting(board, area), area, PasteMode.ADD);
        Ways ways = new Snapping(lifted, BYTES, NEVER)
                .near(lifted.movedBy(10, 6), new Moment(GLIDER.union(pair), 0))
                .orElseThrow();
        assertThat(ways.snaps().get(0).body()).isEqualTo(pair.translated(8, 8));
    }

    @ParameterizedTest
    @CsvSource({"Glider", "Gosper glider gun", "Snark loop", "Block synthesis", "R-pentomino", "Beehive"})
    void otherPiecesDoNotSnap(String name) {
        Placement pasted = pasting(library(name), new Point(90, 90));
        assertThat(new Snapping(pasted, BYTES, NEVER).near(pasted, new Moment(GLIDER.translated(9, 0), 0)))
                .isEmpty();
    }

    @Test
    void aimingPutsAMisplacedReflectorBackToReflecting() {
        Board buckaroo =
                near(library("Buckaroo"), new Point(54, 40), GUN).snaps().get(0).body();
        Board misplaced = buckaroo.translated(1, 0);
        Placement pasted = pasting(misplaced, misplaced.bounds().orElseThrow().centre());
        Moment now = new Moment(GUN, 0);
        Arrangement aimed = Aiming.aim(pasted, pasted, now, BYTES, NEVER, progress -> {})
                .orElseThrow()
                .arrange(now, BYTES, NEVER);
        assertThat(new Forecast(aimed.encounterAt(0), BYTES, NEVER).outcome().text())
                .isEqualTo("The stream turns north-east");
    }

    @Test
    void aSnarkKeepsAGlidersColourAndABouncerChangesIt() {
        for (String name : List.of("Snark reflector", "Period-8 bouncer")) {
            for (Snap way : near(library(name), new Point(40, 40), GLIDER).snaps()) {
                assertThat(way.part()
                                .outputs()
                                .get(0)
                                .lane()
                                .hasColourOf(way.part().input().lane()))
                        .isEqualTo(name.startsWith("Snark"));
            }
        }
    }

    private static boolean turnsLeft(Part part) {
        Point in = part.input().lane().heading();
        return part.outputs().get(0).lane().heading().equals(Orientation.ANTICLOCKWISE.apply(in));
    }

    private static Ways near(Board piece, Point place, Board rest) {
        Placement pasted = pasting(piece, place);
        return new Snapping(pasted, BYTES, NEVER)
                .near(pasted, new Moment(rest, 0))
                .orElseThrow();
    }

    private static Placement pasting(Board piece, Point middle) {
        return Placement.pasting(
                FloatingSelection.of(piece, piece.bounds().orElseThrow()).centredOn(middle), PasteMode.ADD);
    }

    private static Board after(Board board, long generations) {
        return Engine.tiles().advance(new Moment(board, 0), generations).board();
    }

    private static Board library(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }
}
