package life.analysis;

import static life.analysis.SamplePatterns.BLINKER;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import life.analysis.Classification.Kind;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.AutomatonNotation;
import life.core.rule.HistoryRule;
import life.engine.Engine;
import life.engine.Watcher;
import org.junit.jupiter.api.Test;

class MultiStateAnalysisTest {

    /** A spaceship of Brian's Brain: two live cells, which fly up, and two dying cells behind them. */
    private static final Board BRAIN_SHIP =
            under("/2/3", BLOCK).withState(new Point(0, 1), 2).withState(new Point(1, 1), 2);

    private static Board under(String automaton, Board cells) {
        return cells.withAutomaton(AutomatonNotation.parse(automaton));
    }

    private static Board withWall(Board cells, Box wall) {
        return under("LifeHistory", cells).withState(cells.cleared().filled(wall), HistoryRule.WALL);
    }

    private static Identification identify(Board board) {
        return new Analysis().withLimit(2000).identify(start(board));
    }

    private static Settling settle(Board board) {
        return new SettlingSearch(start(board), Engine.automatic())
                .find(2000, Watcher.NONE)
                .orElseThrow();
    }

    @Test
    void aGenerationsSpaceshipHasAPeriodAndADisplacementButNoApgcode() {
        Classification ship = new Classification(Kind.SPACESHIP, 1, 0, -1, null, null, 0, 1);
        assertThat(identify(BRAIN_SHIP).classification()).isEqualTo(ship);
        assertThat(identify(BRAIN_SHIP.translated(0, -5).withEdges(Edges.wrap(10, 10)))
                        .classification())
                .isEqualTo(ship);
        assertThat(identify(BRAIN_SHIP).measurements().describe())
                .startsWith("Population: 4", "Bounding box: 2 × 2")
                .last()
                .asString()
                .contains("not for /2/3");
    }

    @Test
    void aTriangleRepeatsOnlyWhenItPointsTheSameWay() {
        Board movingLeft = under("R1,C2,S,B1,N@08L", Board.fromPicture("O"));
        assertThat(identify(movingLeft).classification())
                .isEqualTo(new Classification(Kind.SPACESHIP, 2, -2, 0, null, null, 0, 2));
    }

    @Test
    void cellsThatStayInPlaceButChangeStateDoNotRepeat() {
        Board dying = under("/2/9", BLOCK).withState(BLOCK, 2);
        assertThat(identify(dying).classification()).isEqualTo(Classification.notRepeating(Kind.DIES, 7));
    }

    @Test
    void aLargerThanLifeBoardSettlesByRepeatingAsAWhole() {
        Settling settling = settle(under("R1,C0,M0,S2..3,B3..3,NM", BLINKER.with(new Point(9, 9), true)));
        assertThat(settling.generation()).isEqualTo(1);
        assertThat(settling.period()).isEqualTo(2);
    }

    @Test
    void withoutATwoStateRuleACensusIsRefusedAndNothingIsNamed() {
        assertThatThrownBy(() -> new Analysis().census(BRAIN_SHIP)).hasMessageContaining("not under /2/3");
        assertThat(new Analysis().objectAt(BRAIN_SHIP, new Point(0, 0)).map(ObjectAtCell::cells))
                .contains(BRAIN_SHIP);
    }

    @Test
    void trailsAndMarksChangeNothing() {
        Board marked = under("LifeSuper", GLIDER).withState(new Point(1, 0), 3).withState(new Point(9, 0), 4);
        assertThat(identify(marked)).isEqualTo(identify(GLIDER));
        assertThat(settle(under("LifeHistory", R_PENTOMINO)).generation()).isEqualTo(1103);
    }

    @Test
    void aGliderIsSettledOnlyIfItMissesTheWalls() {
        Board missing = withWall(GLIDER, new Box(40, 20, 1, 5));
        assertThat(settle(missing).generation()).isZero();
        assertThat(new Analysis().census(missing).entries())
                .singleElement()
                .extracting(Census.ObjectCount::cells)
                .isEqualTo(GLIDER);

        Board hitting = withWall(GLIDER, new Box(10, 20, 30, 1));
        Moment dead = Stream.iterate(start(hitting), Moment::next)
                .limit(200)
                .filter(moment -> moment.board().living().isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(settle(hitting).fate()).isEqualTo(Settling.Fate.DIED);
        assertThat(settle(hitting).generation()).isEqualTo(dead.generation());
    }

    @Test
    void aWallBesideAStillLifeActs() {
        assertThat(identify(withWall(BLOCK, new Box(2, 0, 1, 2)))
                        .classification()
                        .kind())
                .isEqualTo(Kind.DIES);
        assertThat(identify(withWall(BLOCK, new Box(3, 0, 1, 2)))
                        .classification()
                        .name())
                .isEqualTo("Block");
    }

    @Test
    void aGunThatFiresAtAWallSettlesAndIsStillAGun() {
        Identification found = identify(withWall(GUN, new Box(20, 20, 30, 1)));
        assertThat(found.classification().kind()).isEqualTo(Kind.SETTLES);
        assertThat(found.growth())
                .hasValueSatisfying(growth -> assertThat(growth.objects()).hasSize(1));
    }
}
