package life.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards with more than two states, against a plain map from cell to state. */
class BoardStatesTest {

    private static final Automaton MANY_STATES = AutomatonNotation.parse("/2/256");
    private static final Automaton HISTORY = AutomatonNotation.parse("LifeHistory");

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void cellsKeepTheirStatesWhenTheyAreMoved() {
        Map<Point, Integer> cells = randomCells(256);
        Board board = boardOf(cells, MANY_STATES);

        assertThat(cellsOf(board)).isEqualTo(cells);
        assertThat(cellsOf(board.translated(70, -3))).isEqualTo(moved(cells, cell -> cell.plus(70, -3)));
        assertThat(cellsOf(board.oriented(Orientation.FLIP_LEFT_RIGHT)))
                .isEqualTo(moved(cells, cell -> new Point(-cell.x(), cell.y())));
        assertThat(cellsOf(board.oriented(Orientation.CLOCKWISE)))
                .isEqualTo(moved(cells, cell -> new Point(-cell.y(), cell.x())));
    }

    @Test
    void setOperationsKeepTheStatesOfTheCellsThatRemain() {
        Map<Point, Integer> below = randomCells(256);
        Map<Point, Integer> above = randomCells(5);
        Board first = boardOf(below, MANY_STATES);
        Board second = boardOf(above, MANY_STATES);
        Map<Point, Integer> both = new HashMap<>(below);
        both.putAll(above);

        assertThat(cellsOf(first.union(second))).isEqualTo(both);
        both.keySet().removeIf(cell -> below.containsKey(cell) && above.containsKey(cell));
        assertThat(cellsOf(first.xor(second))).isEqualTo(both);
        both.keySet().removeAll(above.keySet());
        assertThat(cellsOf(first.minus(second))).isEqualTo(both);
        below.keySet().retainAll(above.keySet());
        assertThat(cellsOf(first.intersection(second))).isNotEmpty().isEqualTo(below);
    }

    @Test
    void cellsAreSortedByState() {
        Map<Point, Integer> cells = randomCells(256);
        Map<Point, Integer> sorted = new HashMap<>();

        boardOf(cells, MANY_STATES)
                .cellsByState()
                .forEach((state, board) -> board.occupiedCells().forEach(cell -> sorted.put(cell, state)));

        assertThat(sorted).isEqualTo(cells);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7, 100, 255})
    void cellsDieInStatesThatANewRuleLacks(int states) {
        Map<Point, Integer> cells = randomCells(256);
        Board board = boardOf(cells, MANY_STATES).withAutomaton(AutomatonNotation.parse("/2/" + states));

        cells.values().removeIf(state -> state >= states);

        assertThat(cellsOf(board)).isEqualTo(cells);
    }

    @Test
    void markedCellsStayAliveWithoutHistory() {
        Map<Point, Integer> cells = randomCells(7);
        Board marked = boardOf(cells, HISTORY);
        cells.values().removeIf(state -> state % 2 == 0);
        cells.replaceAll((cell, state) -> 1);
        Board living = boardOf(cells, Rule.LIFE);

        assertThat(marked.living()).isEqualTo(living);
        assertThat(marked.withAutomaton(Rule.LIFE)).isEqualTo(living);
        assertThat(Board.empty(Edges.INFINITE).pasted(marked, 0, 0)).isEqualTo(living);
    }

    @Test
    void boardsThatDifferInOneStateAreNotEqual() {
        Board empty = Board.empty(Edges.INFINITE).withAutomaton(HISTORY);
        Board trail = empty.withState(new Point(0, 0), 2);
        Board alive = empty.withState(new Point(0, 0), 1);

        assertThat(trail).isNotEqualTo(alive);
        assertThat(trail.fingerprint()).isNotEqualTo(alive.fingerprint());
        assertThat(trail.withState(new Point(0, 0), 1)).isEqualTo(alive).hasSameHashCodeAs(alive);
    }

    @Test
    void aStateThatTheRuleLacksIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BoardBuilder().add(0, 0, 7).build(HISTORY, Edges.INFINITE))
                .withMessageContaining("LifeHistory");
    }

    @Test
    void aTrailIsOccupiedButNotAlive() {
        Board board =
                new BoardBuilder().add(0, 0, HistoryRule.TRAIL).add(1, 0, 3).build(HISTORY, Edges.INFINITE);
        assertThat(board.occupiedCells()).hasSize(2).filteredOn(board::isAlive).containsExactly(new Point(1, 0));
        assertThat(MooreNeighbourhood.of(board, new Point(0, 1)).liveNeighbours())
                .isEqualTo(1);
    }

    private Map<Point, Integer> randomCells(int states) {
        Map<Point, Integer> cells = new HashMap<>();
        for (int i = 0; i < 600; i++) {
            cells.put(new Point(random.nextInt(-20, 70), random.nextInt(-10, 10)), random.nextInt(1, states));
        }
        return cells;
    }

    @Test
    void aRuleThatNarrowsTheGridLeavesNoCellBeyondIt() {
        Board tube = new BoardBuilder().add(0, 0).add(100, 0).build(Rule.LIFE, Edges.parse(":T0,20"));
        Board narrowed = tube.withAutomaton(AutomatonNotation.parse("5,34,45,34,58"));

        assertThat(narrowed.edges()).isEqualTo(Edges.wrap(10, 20));
        assertThat(narrowed.occupiedCells()).containsExactly(new Point(0, 0));
    }

    private static Board boardOf(Map<Point, Integer> cells, Automaton automaton) {
        BoardBuilder builder = new BoardBuilder();
        cells.forEach((cell, state) -> builder.add(cell.x(), cell.y(), state));
        return builder.build(automaton, Edges.INFINITE);
    }

    private static Map<Point, Integer> cellsOf(Board board) {
        Map<Point, Integer> cells = new HashMap<>();
        board.occupiedCells().forEach(cell -> cells.put(cell, board.stateAt(cell)));
        return cells;
    }

    private static Map<Point, Integer> moved(Map<Point, Integer> cells, UnaryOperator<Point> move) {
        Map<Point, Integer> moved = new HashMap<>();
        cells.forEach((cell, state) -> moved.put(move.apply(cell), state));
        return moved;
    }
}
