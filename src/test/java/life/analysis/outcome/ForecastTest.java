package life.analysis.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import life.analysis.outcome.CleanReactionSearch.Adjustment;
import life.analysis.outcome.Outcome.Verdict;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.automaton.AutomatonNotation;
import life.engine.Engine;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            eater | 15 | Nothing is left
            eater | 13 | They react, and have not settled
            eater | 5  | They leave a block, a boat and 3 other objects
            block | 14 | They leave 4 beehives
            block | 15 | They leave a block
            block | 16 | They miss each other
            """)
    void aGliderMeetsAStillLife(String target, int x, String text) {
        Board piece = (target.equals("eater") ? EATER : BLOCK).translated(x, 10);
        assertThat(outcome(GLIDER, piece).text()).isEqualTo(text);
    }

    @Test
    void aBadlyPlacedEaterIsDestroyedOrDestroysTheGun() {
        assertThat(outcome(GUN, EATER.translated(35, 20)).text()).isEqualTo("The piece is destroyed, leaving a block");
        assertThat(outcome(GUN, EATER.translated(34, 18)).text()).isEqualTo("The gun is destroyed");
    }

    @Test
    void gunsAtDifferentDistancesCancelOnlyAfterTheFirstGliderHasPassed() {
        Board second = GUN.flippedLeftRight().translated(91, -13);
        assertThat(outcome(GUN, second).text()).isEqualTo("The streams cancel, after some ships escape");
    }

    @Test
    void aBadlyAimedGunDestroysBoth() {
        Board second = GUN.flippedLeftRight().translated(90, 4);
        assertThat(outcome(GUN, second).text()).isEqualTo("Both guns are destroyed");
    }

    /** Whatever is called clean must repeat much later, and a miss must leave both sides as they would be alone. */
    @Test
    void verdictsHoldFarBeyondTheHorizon() {
        Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
        for (int x = 36; x <= 52; x += 2) {
            Board eater = EATER.translated(x, 30);
            Verdict verdict = outcome(GUN, eater).verdict();
            seen.add(verdict);
            if (verdict == Verdict.CLEAN) {
                assertRepeats(GUN.union(eater));
            } else if (verdict == Verdict.NO_REACTION) {
                assertThat(after(GUN.union(eater), 3000))
                        .isEqualTo(after(GUN, 3000).union(eater));
            }
        }
        assertThat(seen).containsExactly(Verdict.NO_REACTION, Verdict.CLEAN, Verdict.REACTION);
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
        assertThat(forecast.outcome()).isEqualTo(new Outcome(Verdict.NO_REACTION, "They miss each other", 600));
        assertThat(forecast.trail().bounds()).contains(new Box(1, 1, 152, 152));
    }

    @Test
    void aCrowdedBoardIsNotRun() {
        Board crowd = BLOCK.filled(new Box(0, 0, 1000, 1000));
        assertThat(outcome(crowd, GLIDER.translated(-9, -9)).verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void aCancelledForecastThrows() {
        assertThatThrownBy(() -> Forecast.of(Encounter.adding(GLIDER, new Moment(GUN, 0)), BYTES, () -> true))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void theSearchGoesOnToTheNextOrientationIfOneHasNoCleanPlace() {
        Board offThePath = EATER.flippedLeftRight().translated(-30, 30);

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
        assertThat(outcome(rest, eater).text()).isEqualTo("The stream is eaten");
        assertThat(after(rest.union(eater), 9000).population())
                .isEqualTo(after(rest.union(eater), 900).population());
    }

    @Test
    void theSearchMakesTwoGunsCancel() {
        Board second = adjusted(GUN, List.of(GUN.flippedLeftRight().translated(95, 3)));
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
        return Forecast.of(Encounter.adding(piece, new Moment(rest, 0)), BYTES, CancellationToken.never());
    }

    private static Board after(Board board, long generations) {
        return Engine.tiles().advance(new Moment(board, 0), generations).board();
    }

    private static Board atOrigin(Board board) {
        Box box = board.bounds().orElseThrow();
        return board.translated(-box.x(), -box.y());
    }
}
