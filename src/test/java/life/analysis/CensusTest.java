package life.analysis;

import static java.util.stream.Collectors.joining;
import static life.analysis.SamplePatterns.BEACON;
import static life.analysis.SamplePatterns.BLINKER;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.EATER;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.LIGHTWEIGHT;
import static life.analysis.SamplePatterns.MAX_COORDINATE;
import static life.analysis.SamplePatterns.PENTADECATHLON;
import static life.analysis.SamplePatterns.PULSAR;
import static life.analysis.SamplePatterns.QUEEN_BEE_SHUTTLE;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.cancelledWhileRunning;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.soup;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.under;
import static life.analysis.SamplePatterns.wrapped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.error.RefusalException;
import life.core.rule.Rule;
import life.format.Apgcode;
import life.library.Library;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CensusTest {

    @Test
    void listsWhatTheRPentominoLeavesCommonestFirst() {
        assertThat(count(after(1103, R_PENTOMINO)))
                .isEqualTo("8 Block, 6 Glider, 4 Blinker, 4 Beehive, 1 Boat, 1 Ship, 1 Loaf");
    }

    @ParameterizedTest
    @CsvSource({
        "xp2_s01110szw222, 4 Blinker",
        "xs8_rr, 2 Block",
        "xs24_y1696z2552wgw2552zy1343, 4 Beehive",
        "xs16_699606996, 2 Pond",
        "xs28_g88m952g8gz1218kid221, 2 Bi-loaf",
        "xq4_6frcxcrf6, 2 Lightweight spaceship",
        "xq4_27de6z4eb776, 1 xq4_27de6z4eb776",
        "xs6_39c, 1 Aircraft carrier",
        "xs10_32qr, 1 Block on table",
        "xs12_g8o653z11, 1 Ship-tie",
        "xq4_027deee6z4eqscc6, 1 Sidecar",
        "xp6_ccb7w66z066, 1 Unix",
        "xp2_882030kgz010602, 1 Phoenix"
    })
    void splitsPseudoObjectsButNotTrueObjects(String apgcode, String objects) throws IOException {
        assertThat(count(Apgcode.decode(apgcode))).isEqualTo(objects);
    }

    @ParameterizedTest
    @CsvSource({"xs32_bd0mk2sgz1785d0mq, 5", "xs34_4aar0rq1e8gzx64260bd, 4"})
    void splitsPseudoStillLifesThatCannotBeCutInTwo(String apgcode, int parts) throws IOException {
        assertThat(census(Apgcode.decode(apgcode)).entries().stream()
                        .mapToInt(Census.ObjectCount::count)
                        .sum())
                .isEqualTo(parts);
    }

    @Test
    void anObjectWithSeparatePartsIsOneInEveryPhase() {
        for (Board object : List.of(PULSAR, BEACON, LIGHTWEIGHT, PENTADECATHLON, QUEEN_BEE_SHUTTLE)) {
            Classification classification = new Analysis().withLimit(100).classify(start(object));
            for (int phase = 0; phase < classification.period(); phase++) {
                Board board = after(phase, object);
                assertThat(census(board).entries()).singleElement().satisfies(entry -> {
                    assertThat(entry.classification()).isEqualTo(classification);
                    assertThat(entry.cells()).isEqualTo(board);
                });
            }
        }
    }

    @Test
    void aSummaryCountsUnnamedKindsTogether() {
        Board stillLifes = Board.fromPicture("OO.......OOO").withAutomaton(Rule.parse("B/S012"));
        assertThat(census(stillLifes).entries()).hasSize(2);
        assertThat(census(stillLifes).summary(3)).isEqualTo("2 still lifes");
    }

    @Test
    void aSummaryKeepsTheCapitalOfAProperName() {
        Board glider = Library.find("Morley glider").orElseThrow().pattern().board();
        assertThat(census(glider).summary(3)).isEqualTo("a Morley glider");
        assertThat(census(glider.pasted(glider, 100, 100)).summary(3)).isEqualTo("2 Morley gliders");
    }

    @Test
    void aSummaryNamesTheCommonestKinds() {
        Census ash = census(after(1103, R_PENTOMINO));
        assertThat(ash.summary(7)).isEqualTo("8 blocks, 6 gliders, 4 blinkers, 4 beehives, a boat, a ship and a loaf");
        assertThat(ash.summary(3)).isEqualTo("8 blocks, 6 gliders and 11 other objects");
        assertThat(census(EATER).summary(3)).isEqualTo("an eater 1");
        assertThat(census(all(EATER, EATER.translated(9, 0))).summary(3)).isEqualTo("2 × eater 1");
        assertThat(census(BLOCK.cleared()).summary(3)).isEqualTo("nothing");
    }

    @Test
    void anEntryShowsOneObjectAndLocatesThemAll() {
        Board blocks = all(BLOCK.translated(-70, 3), BLOCK.translated(1L << 60, -9));
        Census.ObjectCount entry = census(all(blocks, BLINKER)).entries().get(0);
        assertThat(entry.picture()).isEqualTo(BLOCK);
        assertThat(entry.cells()).isEqualTo(blocks);
    }

    @Test
    void whatDoesNotRepeatIsLeftOver() {
        Census census = census(all(R_PENTOMINO, BLOCK.translated(12, 0)));
        assertThat(describe(census)).isEqualTo("1 Block");
        assertThat(census.unsettled()).isEqualTo(R_PENTOMINO);
    }

    @Test
    void objectsThatWillCollideAreCountedAsTheyAreNow() {
        assertThat(count(all(GLIDER, EATER.translated(10, 10)))).isEqualTo("1 Glider, 1 Eater 1");
        assertThat(count(after(300, GUN))).startsWith("10 Glider");
    }

    @Test
    void objectsAreWholeAcrossWrappedEdges() {
        Board objects = all(PULSAR, GLIDER.translated(20, 20), BEACON.translated(0, 22));
        for (int shift = 0; shift < 40; shift++) {
            assertThat(count(wrapped(objects.translated(shift, shift), 40, 40)))
                    .isEqualTo("1 Glider, 1 Beacon, 1 Pulsar");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {":T20+5,20", ":T20,20+3", ":K20*,20", ":K20,20*+1", ":C20,20", ":S20", ":T0,20"})
    void aSpaceshipIsWholeWhileItCrossesAnySeam(String grid) {
        for (Board ship : List.of(GLIDER.translated(-4, 4), LIGHTWEIGHT.translated(-4, 2))) {
            String alone = count(ship);
            Board board = ship.withEdges(Edges.parse(grid));
            for (int generation = 0; generation < 28; generation++) {
                assertThat(count(board)).as("generation %d", generation).isEqualTo(alone);
                board = board.next();
            }
        }
    }

    @Test
    void anObjectMayTouchAWallOrDependOnIt() {
        Edges walls = Edges.walls(12, 12);
        Board table = rows("OOOO O..O").translated(-2, -6);
        assertThat(count(all(BLOCK.translated(4, 4), table).withEdges(walls))).isEqualTo("1 Block, 1 xs6_9f");
    }

    @Test
    void aStripeRoundATorusIsOneObject() {
        assertThat(count(wrapped(rows("OOOOOO ...... OOOOOO ......"), 6, 4))).startsWith("1 xs12_");
    }

    @Test
    void otherRulesHaveTheirOwnObjects() {
        assertThat(count(under("B3/S023", all(BLOCK, rows("O.....O").translated(0, 9)))))
                .isEqualTo("2 xs1_1, 1 Block");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B36/S125", "B2/S34H", "B0123478/S01234678", "B3/S2-i34q"})
    void eachObjectUnderAnotherRuleIsWhatItIsAlone(String rule) {
        Moment moment = new Moment(after(301, under(rule, soup(40, Edges.wrap(40, 40), 1))), 301);
        Census census = new Analysis().census(moment.board());
        assertThat(census.entries())
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(entry.classification())
                        .isEqualTo(new Analysis().withLimit(1000).classify(moment.with(entry.picture()))));
    }

    @Test
    void aFlashingBackgroundMakesEvenALoneCellAnOscillator() {
        Moment odd = start(under("B0/S", rows("O.........O"))).next();
        assertThat(describe(new Analysis().census(odd.board()))).isEqualTo("2 xp2_1");
    }

    @Test
    void aGliderLoopIsOneObject() {
        Board loop = Library.find("Snark loop").orElseThrow().pattern().moment().board();
        assertThat(count(all(loop, BLOCK.translated(-20, 0)))).isEqualTo("1 Block, 1 Snark loop");
    }

    @Test
    void aBoardThatRepeatsTooSlowlyToBeSplitIsOneObject() {
        // On a ring one cell high this is Wolfram's rule 90, and 23 cells give it a period of 2,047.
        Board ring = after(1, under("B3/S5", rows("O")).withEdges(Edges.wrap(23, 1)));
        assertThat(census(ring).entries()).singleElement().satisfies(entry -> {
            assertThat(entry.classification().period()).isEqualTo(2047);
            assertThat(entry.cells()).isEqualTo(ring);
        });
    }

    @Property(seed = "6", tries = 6)
    void everyCellOfAnUnsettledBoardIsCountedOnce(@ForAll long seed) {
        Board board = after(60, soup(48, Edges.wrap(48, 48), seed));
        Census census = census(board);
        Board[] parts = census.entries().stream().map(Census.ObjectCount::cells).toArray(Board[]::new);
        assertThat(all(census.unsettled(), parts)).isEqualTo(board);
        assertThat(census.entries().stream()
                        .map(entry -> entry.cells().population())
                        .reduce(census.unsettled().population(), BigInteger::add))
                .isEqualTo(board.population());
    }

    @Test
    void aHugeBoardIsRefusedWithTheLimit() {
        assertThatExceptionOfType(RefusalException.class)
                .isThrownBy(() -> census(BLOCK.cleared().filled(new Box(0, 0, 100_000, 100_000))))
                .withMessage(
                        "objects can be counted on a board of up to 1,000,000 cells, and this one has 10,000,000,000");
    }

    @Test
    void countsObjectsAtTheCoordinateLimit() {
        Board far = all(GLIDER, R_PENTOMINO.translated(-40, 0)).translated(MAX_COORDINATE - 2, MAX_COORDINATE - 2);
        Census census = new Analysis().census(far);
        assertThat(describe(census)).isEqualTo("1 Glider");
        assertThat(census.unsettled().union(census.entries().get(0).cells())).isEqualTo(far);
    }

    @Test
    void canBeCancelledWhileRunning() {
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> new Analysis()
                        .withWatcher(cancelledWhileRunning()::isCancelled)
                        .census(soup(200, Edges.INFINITE, 1)));
    }

    private static Census census(Board board) {
        return new Analysis().census(board);
    }

    private static String count(Board board) {
        return describe(census(board));
    }

    private static String describe(Census census) {
        return census.entries().stream()
                .map(entry -> entry.count() + " "
                        + Objects.requireNonNullElse(
                                entry.classification().name(),
                                entry.classification().apgcode()))
                .collect(joining(", "));
    }
}
