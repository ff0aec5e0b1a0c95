package life.analysis.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import life.analysis.outcome.CleanReactionSearch.Adjustment;
import life.analysis.outcome.Outcome.Rating;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.engine.Engine;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest {

    private static final long BYTES = 64 << 20;
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    private static final Board BLOCK = Board.fromPicture("OO\nOO");
    private static final Board EATER = Board.fromPicture("OO..\nO.O.\n..O.\n..OO");

    /** It fires down and to the right, from a corner at the origin. */
    private static final Board GUN =
            atOrigin(Library.find("Gosper glider gun").orElseThrow().pattern().board());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eater | 10 | The glider is eaten
            eater | 15 | An eater 1 is destroyed, and the glider vanishes
            eater | 13 | An eater 1 is destroyed, leaving 9 blinkers, 8 blocks and 7 other objects, and 3 gliders fly off
            eater | 5  | An eater 1 is destroyed, leaving a block, a boat and 3 other objects
            block | 14 | A block is destroyed, leaving 4 beehives
            block | 15 | A block is destroyed, leaving a block
            block | 16 | They miss each other
            """)
    void aGliderMeetsAStillLife(String target, int x, String text) {
        Board piece = (target.equals("eater") ? EATER : BLOCK).translated(x, 10);
        assertThat(outcome(GLIDER, piece).text()).isEqualTo(text);
    }

    @Test
    void aBadlyPlacedEaterIsDestroyedOrDestroysTheGun() {
        assertThat(outcome(GUN, EATER.translated(35, 20)).text()).isEqualTo("An eater 1 is destroyed, leaving a block");
        assertThat(outcome(GUN, EATER.translated(34, 18)).text()).isEqualTo("A gun is destroyed");
    }

    @Test
    void gunsAtDifferentDistancesCancelOnlyAfterTheFirstGliderHasPassed() {
        Board second = GUN.oriented(Orientation.FLIP_LEFT_RIGHT).translated(91, -13);
        assertThat(outcome(GUN, second).text()).isEqualTo("The streams cancel, and 2 gliders fly off south-east");
    }

    @Test
    void aBadlyAimedGunDestroysBoth() {
        Board second = GUN.oriented(Orientation.FLIP_LEFT_RIGHT).translated(90, 4);
        assertThat(outcome(GUN, second).text()).isEqualTo("2 guns are destroyed");
        assertThat(outcome(GUN, GUN.translated(-1, 3)).text()).isEqualTo("2 guns are destroyed");
    }

    /** Whatever is called clean must repeat much later, and a miss must leave both sides as they would be alone. */
    @Test
    void verdictsHoldFarBeyondTheHorizon() {
        Set<Rating> seen = EnumSet.noneOf(Rating.class);
        for (int x = 36; x <= 52; x += 2) {
            Board eater = EATER.translated(x, 30);
            Rating rating = outcome(GUN, eater).rating();
            seen.add(rating);
            if (rating == Rating.CLEAN) {
                assertRepeats(GUN.union(eater));
            } else if (rating == Rating.NO_REACTION) {
                assertThat(after(GUN.union(eater), 3000))
                        .isEqualTo(after(GUN, 3000).union(eater));
            }
        }
        assertThat(seen).containsExactly(Rating.NO_REACTION, Rating.CLEAN, Rating.DAMAGE);
    }

    @Test
    void aRuleWithMoreStatesGetsATrailButNoSearch() {
        Board rest = BLOCK.translated(30, 0).withAutomaton(AutomatonNotation.parse("23/3/3"));
        assertThat(forecast(rest, GLIDER).trail().isEmpty()).isFalse();
        assertThatThrownBy(() -> search(rest, List.of(GLIDER))).hasMessageContaining("two-state");
    }

    @Test
    void distantObjectsMissEachOtherAndTheTrailShowsThePath() {
        Forecast forecast = forecast(BLOCK.translated(30, 0), GLIDER);
        assertThat(forecast.outcome().text()).isEqualTo("They miss each other");
        assertThat(forecast.trail().bounds()).contains(new Box(1, 1, 177, 178));
    }

    @Test
    void aGliderThatIsStillOnItsWayIsNotSaidToMiss() {
        assertThat(outcome(GLIDER, BLOCK.translated(1500, 1500)).text()).isEqualTo("They do not meet");
    }

    @Test
    void aCopyOnTopOfItsOriginalIsNoReaction() {
        assertThat(outcome(GUN.union(BLOCK.translated(-9, 0)), GUN))
                .extracting(Outcome::rating, Outcome::text)
                .containsExactly(Rating.NO_REACTION, "They share cells, and neither is disturbed");
    }

    /** In odd generations a dot is a 3 × 3 square, which also covers the place from which the dot was moved. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aFlashingBackgroundGetsAnOutcomeAndASearchInBothPhases(int generation) {
        Board empty = GLIDER.cleared().withAutomaton(AutomatonNotation.parse("B026/S1"));
        Board ship = empty.withCellsOf(Board.fromPicture("O.\n.O\n..\n.O").translated(-1, -2));
        Board dots = empty.withCellsOf(
                Board.fromPicture(".....O\n......\n......\nO.....\n.....O").translated(33, -42));
        Moment rest = new Moment(after(ship, generation), generation);
        Board piece = after(dots, generation);

        assertThat(after(ship.union(dots), 600).minus(dots).population()).isEqualTo(2);
        assertThat(new Forecast(Encounter.adding(piece, rest), BYTES, CancellationToken.never())
                        .outcome()
                        .text())
                .isEqualTo("2 oscillators are destroyed, leaving 2 oscillators");

        Point offset = new CleanReactionSearch(rest, BYTES, CancellationToken.never(), progress -> {})
                .find(List.of(piece))
                .orElseThrow()
                .offset();
        Board aimed = dots.translated(offset.x(), offset.y());
        assertThat(aimed.minus(after(ship.union(aimed), 600)).isEmpty()).isTrue();
    }

    /** The gun is cut in two at each fourth column, so that one side or both would fall apart alone. */
    @Test
    void thePartsOfAWorkingMachineCompleteEachOther() {
        for (int column = 2; column < 36; column += 4) {
            Board piece = GUN.cropped(new Box(0, 0, column, 9));
            Outcome outcome = outcome(GUN.minus(piece), piece);

            assertThat(outcome.text())
                    .startsWith("Together they repeat with period 30, and a stream flies off south-east");
            assertThat(outcome.rating()).isEqualTo(Rating.CLEAN);
        }
    }

    @Test
    void aCrowdedBoardIsNotRun() {
        Board crowd = BLOCK.filled(new Box(0, 0, 1000, 1000));
        assertThat(outcome(crowd, GLIDER.translated(-9, -9)).rating()).isEqualTo(Rating.UNKNOWN);
    }

    @Test
    void aCancelledForecastThrows() {
        assertThatThrownBy(() ->
                        new Forecast(Encounter.adding(GLIDER, new Moment(GUN, 0)), BYTES, () -> true).outcome())
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void theSearchGoesOnToTheNextOrientationIfOneHasNoCleanPlace() {
        Board offThePath = EATER.oriented(Orientation.FLIP_LEFT_RIGHT).translated(-30, 30);

        assertThat(search(GLIDER, List.of(offThePath))).isEmpty();
        assertThat(search(GLIDER, List.of(offThePath, EATER.translated(11, 10))).map(Adjustment::orientation))
                .contains(1);
    }

    @Test
    void theSearchMovesAnEaterIntoTheStream() {
        Board eater = adjusted(GUN, List.of(EATER.translated(47, 28)));
        assertThat(outcome(GUN, eater).text()).isEqualTo("The stream is eaten");
        assertRepeats(GUN.union(eater));
    }

    @Test
    void aStreamIsEatenBetweenWalls() {
        Board walled = GUN.withEdges(Edges.walls(140, 100));
        assertThat(outcome(walled, adjusted(walled, List.of(EATER.translated(47, 28))))
                        .text())
                .isEqualTo("The stream is eaten");
    }

    @Test
    void theSearchMakesRoomForAnEaterInARunningStream() {
        Board firing = after(GUN, 300);
        Adjustment found = search(firing, List.of(EATER.translated(47, 28))).orElseThrow();
        Board eater =
                EATER.translated(47 + found.offset().x(), 28 + found.offset().y());
        Board rest = firing.minus(found.inTheWay());
        assertThat(found.inTheWay().populationAsLong()).isIn(5L, 10L);
        assertThat(outcome(rest, eater).text()).isEqualTo("The stream is eaten, and 6 gliders fly off south-east");
        assertThat(after(rest.union(eater), 9000).population())
                .isEqualTo(after(rest.union(eater), 900).population());
    }

    @Test
    void theSearchMakesTwoGunsCancel() {
        Board second =
                adjusted(GUN, List.of(GUN.oriented(Orientation.FLIP_LEFT_RIGHT).translated(95, 3)));
        assertThat(outcome(GUN, second).text()).isEqualTo("The streams cancel");
        assertRepeats(GUN.union(second));
    }

    private static void assertRepeats(Board board) {
        Board late = after(board, 9000);
        assertThat(after(late, 30)).isEqualTo(late).isNotEqualTo(late.next());
    }

    private static Board adjusted(Board rest, List<Board> orientations) {
        Adjustment found = search(rest, orientations).orElseThrow();
        Point offset = found.offset();
        return after(orientations.get(found.orientation()), found.generations()).translated(offset.x(), offset.y());
    }

    private static Optional<Adjustment> search(Board rest, List<Board> orientations) {
        return new CleanReactionSearch(new Moment(rest, 0), BYTES, CancellationToken.never(), progress -> {})
                .find(orientations);
    }

    private static Outcome outcome(Board rest, Board piece) {
        return forecast(rest, piece).outcome();
    }

    private static Forecast forecast(Board rest, Board piece) {
        return new Forecast(Encounter.adding(piece, new Moment(rest, 0)), BYTES, CancellationToken.never());
    }

    private static Board after(Board board, long generations) {
        return Engine.tiles().advance(new Moment(board, 0), generations).board();
    }

    private static Board atOrigin(Board board) {
        Box box = board.bounds().orElseThrow();
        return board.translated(-box.x(), -box.y());
    }
}
