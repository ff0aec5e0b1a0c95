package life.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Orientation;
import life.core.Point;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApgcodeTest {

    @Test
    void bitZeroIsTheTopRow() throws PatternException {
        assertThat(Apgcode.decode("xq4_153")).isEqualTo(Board.fromPicture("OOO\n..O\n.O."));
    }

    @ParameterizedTest
    @CsvSource({"101, 2, 0", "1w1, 3, 0", "1x1, 4, 0", "1y01, 5, 0", "1yz1, 40, 0", "1yzyw1, 76, 0", "1zz02, 1, 11"})
    void readsGapsAndStrips(String cells, long x, long y) throws PatternException {
        assertThat(Apgcode.decode("xs2_" + cells).occupiedCells())
                .containsExactlyInAnyOrder(new Point(0, 0), new Point(x, y));
    }

    @ParameterizedTest
    @CsvSource({"xs4_33, 1", "xs6_696, 1", "xs7_2596, 1", "xp2_7, 2", "xq4_153, 4", "xq4_6frc, 4", "xp15_4r4z4r4, 15"})
    void findsTheCodeThatCatagolueUses(String code, int period) throws PatternException {
        Board elsewhere = Apgcode.decode(code).next().translated(-70, 63);
        List<Board> phases =
                Stream.iterate(elsewhere, Board::next).limit(period).toList();

        assertThat(code).endsWith("_" + Apgcode.encode(phases));
    }

    @Property(seed = "1")
    void anyOrientationHasTheSameCodeWhichGivesTheShapeBack(@ForAll long seed, @ForAll Orientation orientation)
            throws PatternException {
        Random random = new Random(seed);
        Box box = new Box(-9, -9, 1 + random.nextInt(150), 1 + random.nextInt(20));
        Board board = RandomFill.of(Board.empty(Edges.INFINITE), box, 0.02, random);
        String code = Apgcode.encode(List.of(board));
        Board decoded = Apgcode.decode("xs" + board.population() + "_" + code);

        assertThat(Apgcode.encode(List.of(board.oriented(orientation)))).isEqualTo(code);
        assertThat(Apgcode.encode(List.of(decoded))).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({
        "xs4_3, 2 cells",
        "xp2_7y, needs a digit",
        "xp2_7?, is not a digit",
        "xp2_, no cells",
        "PATHOLOGICAL, holds no cells",
        "glider, should start like"
    })
    void refusesWhatHoldsNoObject(String code, String reason) {
        assertThatThrownBy(() -> Apgcode.decode(code))
                .isInstanceOf(PatternException.class)
                .hasMessageContainingAll(code, reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "glider", "xs_33", "xs4", "xs4_33.rle"})
    void doesNotTakeANameForACode(String name) {
        assertThat(Apgcode.looksLike(name)).isFalse();
    }

    @Test
    void underAHexagonalRuleTheTwoDiagonalsAreDifferentObjects() {
        Board touching = Board.fromPicture("O.\n.O");
        Board apart = Board.fromPicture(".O\nO.");
        assertThat(Apgcode.encode(List.of(touching))).isEqualTo(Apgcode.encode(List.of(apart)));
        Rule skewed = Rule.parse("B2/S1H");
        assertThat(Apgcode.encode(List.of(touching.withAutomaton(skewed)))).isEqualTo("12");
        assertThat(Apgcode.encode(List.of(apart.withAutomaton(skewed)))).isEqualTo("21");
    }
}
