package life.analysis.outcome;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.Analysis;
import life.analysis.circuit.Part;
import life.analysis.circuit.ShipsAndOthers;
import life.analysis.circuit.Snap;
import life.analysis.circuit.SnapSearch;
import life.analysis.outcome.Outcome.Rating;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.engine.Engine;
import life.format.PatternReader;
import life.library.Behaviour;
import life.library.Library;
import life.library.LibraryEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The outcomes of reflectors, eaters and loops. */
class CircuitOutcomeTest {

    private static final Simulator SIMULATOR = new Simulator(Engine.tiles(), CancellationToken.never());
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board GUN = library("Gosper glider gun");

    /** Everything that stays in the random trials is in this box, and no ship that leaves is by the end of the long run. */
    private static final Box MIDDLE = new Box(-400, -400, 800, 800);

    /** It is a multiple of every part's period, and of the gun's. */
    private static final int LONG_RUN = 12_000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            snark-loop         | 60 34 29 26; 28 60 24 29 | 0  | 0  | CLEAN  | A loop of period 134
            snark-loop         | 60 34 29 26; 28 60 24 29 | -1 | -1 | CLEAN  | A loop of period 264
            snark-loop-shifted | 60 34 29 26; 28 60 24 29 | 0  | 0  | CLEAN  | A loop of period 264
            snark-loop         | 60 34 29 26; 28 60 24 29 | 1  | 0  | DAMAGE | The Snark is broken
            gun-buckaroo       | 38 28 24 9               | 0  | 0  | CLEAN  | The stream turns north-east
            two-snarks         | 0 27 20 23               | 0  | 0  | CLEAN  | The glider turns north-west
            two-snarks         | 0 27 20 23               | 1  | 0  | DAMAGE | The Snark is broken
            """)
    void liftedPartsOfACircuit(String file, String boxes, int dx, int dy, Rating rating, String text)
            throws IOException {
        Board board = read(file);
        Board piece = board.cleared();
        for (String box : boxes.split("; ", -1)) {
            long[] n = Stream.of(box.split(" ", -1)).mapToLong(Long::parseLong).toArray();
            piece = piece.union(board.cropped(new Box(n[0], n[1], n[2], n[3])));
        }
        Outcome outcome = outcome(board.minus(piece), piece.translated(dx, dy));
        assertThat(outcome.text()).isEqualTo(text);
        assertThat(outcome.rating()).isEqualTo(rating);
    }

    @Test
    void aLoopHasItsOwnPeriodBesideOtherOscillatorsAndGuns() throws IOException {
        Board loop = read("snark-loop");
        Board snark = loop.cropped(new Box(28, 62, 24, 27));
        Board others = library("Pulsar").translated(100, 0).pasted(GUN, 100, 100);
        assertThat(outcome(loop.minus(snark).union(others), snark).text()).isEqualTo("A loop of period 134");
    }

    @Test
    void anEaterInALoopIsNotHarmless() throws IOException {
        Board loop = read("snark-loop");
        Snap eater = ShipsAndOthers.of(new Moment(loop, 0), CancellationToken.never()).ships().stream()
                .flatMap(ship ->
                        snaps("Eater 1 with glider", loop, ship.at(20).box().centre()).stream())
                .findFirst()
                .orElseThrow();
        Board rest = loop.minus(eater.inTheWay());

        Board end = after(rest.union(eater.body()), 2000);
        assertThat(end.next()).isEqualTo(end);
        assertThat(outcome(rest, eater.body()))
                .extracting(Outcome::rating, Outcome::text)
                .containsExactly(Rating.REACTION, "A ship is taken out of its loop");
    }

    @Test
    void theGapThatAGliderMakesInAStreamIsCounted() {
        Board crossing = GLIDER.oriented(Orientation.FLIP_LEFT_RIGHT);
        Board alone = after(GUN, 900);
        List<Board> deleters = IntStream.range(0, 120)
                .mapToObj(i -> after(crossing, i % 4).translated(70 + i / 4, 0))
                .filter(glider -> after(GUN.union(glider), 900).minus(alone).isEmpty())
                .limit(4)
                .toList();

        assertThat(deleters).isNotEmpty().allSatisfy(glider -> {
            long missing = alone.minus(after(GUN.union(glider), 900)).populationAsLong() / 5;
            assertThat(outcome(GUN, glider).text())
                    .isEqualTo("The glider vanishes, and " + (missing == 1 ? "one glider is" : missing + " gliders are")
                            + " taken out of a stream");
        });
    }

    /** Alone, the glider is still on its way to the block when the look ahead ends. */
    @Test
    void aReactionIsNotCleanIfTheFateOfOneSideAloneIsUnknown() {
        Board eater =
                snaps("Eater 1 with glider", GLIDER, new Point(20, 20)).get(0).body();

        assertThat(outcome(GLIDER.pasted(library("Block"), 1500, 1500), eater))
                .extracting(Outcome::rating, Outcome::text)
                .containsExactly(Rating.REACTION, "They leave nothing new");
    }

    @Test
    void aPartMayComeWithShipsOnItsOutputLaneButNoOthers() {
        Part snark = Part.withItsInput(library("Snark reflector"), SIMULATOR).orElseThrow();
        Board atWork = snark.phases().get(0).union(snark.input().at(-40).toBoard());
        Board output = snark.outputs().get(0).at(200).toBoard();

        assertThat(Part.withItsInput(atWork.union(output), SIMULATOR)).contains(snark);
        assertThat(Part.withItsInput(atWork.union(output.translated(9, 0)), SIMULATOR))
                .isEmpty();
    }

    @Test
    void aReflectorThatLosesItsStreamIsNotBroken() throws IOException {
        Board running = after(read("gun-buckaroo"), 600);
        for (int phase = 0; phase < 30; phase += 7) {
            Board rest = after(running, phase);
            Snap eater = snaps("Eater 1 with glider", rest, new Point(31, 20)).get(0);
            assertThat(outcome(rest.minus(eater.inTheWay()), eater.body()).text())
                    .startsWith("The stream is eaten");
        }
    }

    @Test
    void anEaterInFrontOfAnotherDoesNotMissTheGlider() {
        Board rest = GLIDER.union(
                snaps("Eater 1 with glider", GLIDER, new Point(40, 40)).get(0).body());
        Board piece =
                snaps("Eater 1 with glider", rest, new Point(20, 20)).get(0).body();
        assertThat(outcome(rest, piece).rating()).isEqualTo(Rating.CLEAN);
    }

    @Test
    void aGliderThatIsTurnedTowardsAWallIsStillTurned() {
        Board walled = GLIDER.withEdges(Edges.walls(160, 160));
        Board snark = snaps("Snark reflector", walled, new Point(30, 30)).get(0).body();
        assertThat(outcome(walled, snark).text()).isEqualTo("The glider turns north-east; a ship later meets the edge");
    }

    @Test
    void aStreamThatEndsInAMemoryIsNoLoop() {
        Board torus = GUN.withEdges(Edges.wrap(200, 200));
        Board boatBit = snaps("Boat-bit", torus, new Point(54, 40)).get(0).body();
        assertThat(outcome(torus, boatBit).text()).isEqualTo("The stream is eaten");
    }

    @Test
    void glidersCancelBetweenWallsAndFarFromTheOrigin() {
        Board other = GLIDER.oriented(Orientation.FLIP_LEFT_RIGHT).translated(20, 0);
        Board opposite = IntStream.range(0, 40)
                .mapToObj(i -> after(other, i % 4).translated(i / 4, 0))
                .filter(piece -> after(GLIDER.union(piece), 200).isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(outcome(GLIDER.withEdges(Edges.walls(80, 80)), opposite).text())
                .isEqualTo("2 gliders vanish");
        assertThat(outcome(GLIDER.translated(-99_000, 7), opposite.translated(-99_000, 7))
                        .rating())
                .isEqualTo(Rating.CLEAN);
    }

    @Test
    void aGliderThatSpoilsASynthesisIsNotClean() {
        Board synthesis = library("Pulsar synthesis");
        List<Board> spoilers = new Point(-15, -15)
                .within(12).stream()
                        .map(place -> GLIDER.translated(place.x(), place.y()))
                        .filter(glider -> after(synthesis.union(glider), 300).isEmpty())
                        .limit(3)
                        .toList();
        assertThat(spoilers)
                .isNotEmpty()
                .allMatch(glider -> outcome(glider, synthesis).rating() == Rating.REACTION);
    }

    /** Each part is snapped to a glider or a stream, and in two trials of three it is then moved or advanced a little. */
    @Test
    void whatIsSaidOfRandomPlacementsIsTrueOfALongRun() {
        Random random = new Random(22);
        List<LibraryEntry> parts = Library.search("").stream()
                .filter(entry -> Set.of(Behaviour.Type.EATS, Behaviour.Type.REFLECTS, Behaviour.Type.TURNS)
                        .contains(entry.behaviour().type()))
                .toList();
        Set<Rating> seen = EnumSet.noneOf(Rating.class);
        for (int trial = 0; trial < 60; trial++) {
            Board source = random.nextInt(3) == 0 ? GUN : GLIDER.translated(22, 9);
            int distance = 30 + random.nextInt(30);
            String name = parts.get(random.nextInt(parts.size())).name();
            List<Snap> ways = snaps(
                    name, source.equals(GUN) ? after(GUN, 30).minus(GUN) : source, new Point(14 + distance, distance));
            Board body = ways.get(random.nextInt(ways.size())).body();
            if (random.nextInt(3) > 0) {
                body = after(body, random.nextInt(3)).translated(random.nextInt(13) - 6, random.nextInt(5) - 2);
            }
            Outcome outcome = outcome(source, body);
            seen.add(outcome.rating());
            check(outcome, source, body);
        }
        assertThat(seen).contains(Rating.NO_REACTION, Rating.CLEAN, Rating.DAMAGE);
    }

    private static void check(Outcome outcome, Board source, Board body) {
        Board end = after(source.union(body), LONG_RUN);
        Board machinery = source.equals(GUN) ? body.union(GUN) : body;
        List<Board> late = SIMULATOR
                .generationsFrom(new Moment(end.cropped(MIDDLE.grown(200)), 0))
                .limit(120)
                .map(Moment::board)
                .toList();
        boolean survives = Stream.of(body, machinery.minus(body))
                .allMatch(whole -> SIMULATOR
                        .generationsFrom(new Moment(whole, 0))
                        .limit(15)
                        .anyMatch(phase -> late.stream()
                                .anyMatch(board -> phase.board().minus(board).isEmpty())));
        Board flown = end.erased(MIDDLE);
        String text = outcome.text();
        String trial = text + "\n" + source.union(body).toPicture();

        assertThat(survives).as(trial).isEqualTo(outcome.rating() != Rating.DAMAGE);
        if (outcome.rating() == Rating.NO_REACTION) {
            assertThat(end).as(trial).isEqualTo(after(source, LONG_RUN).union(body));
        }
        if (text.matches(".*(is eaten|vanishes)")) {
            assertThat(flown.isEmpty()).as(trial).isTrue();
        }
        if (text.matches(".*(turns|off) \\w+-\\w+")) {
            Point away = flown.bounds().orElseThrow().centre();
            assertThat(text)
                    .as(trial)
                    .endsWith((away.y() < 0 ? "north" : "south") + (away.x() < 0 ? "-west" : "-east"));
        }
        if (outcome.rating() == Rating.CLEAN && !source.equals(GUN)) {
            assertThat(end.cropped(MIDDLE).population()).as(trial).isEqualTo(body.population());
        }
        if (text.startsWith("They leave") && !source.equals(GUN)) {
            assertThat(text)
                    .as(trial)
                    .startsWith("They leave "
                            + new Analysis()
                                    .census(end.cropped(MIDDLE).minus(body))
                                    .summary(3));
        }
    }

    private static List<Snap> snaps(String name, Board rest, Point near) {
        Board piece = library(name);
        Point middle = piece.bounds().orElseThrow().centre();
        return new SnapSearch(rest, SIMULATOR)
                .near(
                        Part.withItsInput(piece, SIMULATOR).orElseThrow(),
                        piece.translated(near.x() - middle.x(), near.y() - middle.y()))
                .snaps();
    }

    private static Outcome outcome(Board rest, Board piece) {
        return new Forecast(Encounter.adding(piece, new Moment(rest, 0)), 64 << 20, CancellationToken.never())
                .outcome();
    }

    private static Board after(Board board, long generations) {
        return SIMULATOR.after(new Moment(board, 0), generations).board();
    }

    private static Board library(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }

    private static Board read(String name) throws IOException {
        try (InputStream file = Objects.requireNonNull(CircuitOutcomeTest.class.getResourceAsStream(name + ".rle"))) {
            Board board = new PatternReader().read(file).pattern().board();
            Box box = board.bounds().orElseThrow();
            return board.translated(-box.x(), -box.y());
        }
    }
}
