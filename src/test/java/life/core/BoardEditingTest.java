package life.core;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks each operation on a board against the same operation on a plain set of points. */
class BoardEditingTest {

    private static final Board A = soup(new Box(-70, -5, 150, 90), 1);
    private static final Board B = soup(new Box(20, -80, 90, 130), 2);
    private static final Box BOX = new Box(-3, 7, 70, 66);

    @Test
    void cropsErasesAndFillsABox() {
        assertThat(cells(A.cropped(BOX))).isEqualTo(filtered(A, BOX::contains));
        assertThat(cells(A.erased(BOX))).isEqualTo(filtered(A, cell -> !BOX.contains(cell)));
        assertThat(A.filled(BOX).erased(BOX)).isEqualTo(A.erased(BOX));
        assertThat(A.filled(BOX).cropped(BOX).populationAsLong()).isEqualTo(70 * 66);
    }

    @Test
    void aBoxMayReachPastTheCoordinateLimit() {
        Box rightHalf = new Box(0, -(1L << 62), Long.MAX_VALUE, Long.MAX_VALUE);
        assertThat(cells(A.cropped(rightHalf))).isEqualTo(filtered(A, cell -> cell.x() >= 0));
    }

    @Test
    void combinesTwoBoards() {
        Set<Point> both = cells(A);
        both.addAll(cells(B));
        assertThat(cells(A.union(B))).isEqualTo(both);
        assertThat(cells(A.intersection(B))).isNotEmpty().isEqualTo(filtered(A, B::isAlive));
        assertThat(cells(A.minus(B))).isEqualTo(filtered(A, cell -> !B.isAlive(cell)));
        assertThat(A.xor(B)).isEqualTo(A.union(B).minus(A.intersection(B)));
        assertThat(cells(A.cleared().pasted(B, 5, -900))).isEqualTo(moved(B, cell -> cell.plus(5, -900)));
    }

    @ParameterizedTest
    @CsvSource({
        "IDENTITY, 1, 2", "FLIP_LEFT_RIGHT, -1, 2", "FLIP_TOP_BOTTOM, 1, -2", "HALF_TURN, -1, -2",
        "CLOCKWISE, -2, 1", "FLIP_DIAGONAL, 2, 1", "FLIP_ANTIDIAGONAL, -2, -1", "ANTICLOCKWISE, 2, -1"
    })
    void flipsAndTurnsAboutTheOrigin(Orientation orientation, long x, long y) {
        assertThat(orientation.apply(new Point(1, 2))).isEqualTo(new Point(x, y));
        assertThat(cells(A.oriented(orientation))).isEqualTo(moved(A, orientation::apply));
        assertThat(A.oriented(orientation).oriented(orientation.inverse())).isEqualTo(A);
        for (Orientation second : Orientation.values()) {
            assertThat(A.oriented(orientation.then(second)))
                    .isEqualTo(A.oriented(orientation).oriented(second));
        }
    }

    @Test
    void aResultKeepsTheRuleAndTheEdges() {
        Board torus = Board.empty(Edges.wrap(40, 40)).withAutomaton(Rule.parse("B36/S23"));
        Board pasted = torus.pasted(A, 0, 0);
        assertThat(pasted.automaton()).isEqualTo(torus.automaton());
        assertThat(pasted.edges()).isEqualTo(torus.edges());
        assertThat(pasted.hasSameCells(A.cropped(torus.edges().box()))).isTrue();
        assertThat(pasted.hasSameCells(A)).isFalse();
    }

    @Test
    void theBuilderTakesCellsRunsAndBits() {
        Board built = new BoardBuilder()
                .addBits(0, 2, 0b101)
                .addRun(0, 1, 3)
                .add(1, 0)
                .add(1, 0)
                .build();
        assertThat(built).isEqualTo(Board.fromPicture(".O.\nOOO\nO.O"));
    }

    @Test
    void aHugePopulationSaturates() {
        assertThat(A.filled(Edges.INFINITE.box()).populationAsLong()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void hashesDependOnPosition() {
        Board glider = Board.fromPicture(".O.\n..O\nOOO");
        Stream<Integer> hashes =
                LongStream.range(0, 4000).mapToObj(i -> glider.translated(i, i).hashCode());
        assertThat(hashes.distinct().count()).isEqualTo(4000);
        assertThat(A.translated(999, 3).translated(-999, -3)).hasSameHashCodeAs(A);
    }

    private static Board soup(Box box, long seed) {
        return RandomFill.of(Board.empty(Edges.INFINITE), box, 0.3, new SplittableRandom(seed));
    }

    private static Set<Point> cells(Board board) {
        Set<Point> cells = new HashSet<>();
        board.forEachCell((x, y) -> cells.add(new Point(x, y)));
        return cells;
    }

    private static Set<Point> filtered(Board board, Predicate<Point> kept) {
        return board.occupiedCells().filter(kept).collect(toSet());
    }

    private static Set<Point> moved(Board board, UnaryOperator<Point> move) {
        return board.occupiedCells().map(move).collect(toSet());
    }
}
