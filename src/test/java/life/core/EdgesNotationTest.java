package life.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgesNotationTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :t30, 20   | :T30,20
            :P7        | :P7,7
            :T0,20     | :T0,20
            :T0,0      | ''
            :T30+35,20 | :T30+5,20
            :T30,20-3  | :T30,20-3
            :K30,20    | :K30,20*
            :K30*+7,20 | :K30*+1,20
            :K31*+1,20 | :K31*,20
            :C30,20    | :C30,20
            :S9        | :S9
            """)
    void spellsAGridInOneWay(String text, String canonical) {
        assertThat(Edges.parse(text)).hasToString(canonical).isEqualTo(Edges.parse(canonical));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :Q5             | a letter
            :T              | a size
            :T5*,5          | only a Klein bottle
            :P5+1,5         | can be shifted
            :T5+1,5+1       | only one side
            :T5+1,0         | endless
            :K0,5           | endless
            :K5*,5*         | one side only
            :K6*,6+1        | the side with the *
            :S5,6           | as high as it is wide
            :T2000000001,5  | limit of 2,000,000,000
            :T5,99999999999 | limit of 2,000,000,000
            """)
    void saysWhyAGridIsRefused(String text, String reason) {
        assertThatIllegalArgumentException().isThrownBy(() -> Edges.parse(text)).withMessageContaining(reason);
    }

    /** A place beyond the edge and the cell that it stands for, both counted from the grid's top-left cell. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :T6,4    |  1 | -1 | 1 | 3
            :T6,4    |  6 |  4 | 0 | 0
            :T5,3    | -1 |  1 | 4 | 1
            :T0,4    | 99 |  4 | 99 | 0
            :T6+2,4  |  1 | -1 | 5 | 3
            :T6+2,4  |  1 |  4 | 3 | 0
            :T6+2,4  | -1 | -1 | 3 | 3
            :T6,4-1  | -1 |  1 | 5 | 2
            :T6,4-1  |  6 |  0 | 0 | 3
            :K6*,4   |  1 | -1 | 4 | 3
            :K6*,4   |  6 |  1 | 0 | 1
            :K6*,4   | -1 | -1 | 0 | 3
            :K6,4*   |  6 |  1 | 0 | 2
            :K6*+1,4 |  1 |  4 | 3 | 0
            :K6*+1,4 |  5 | -1 | 5 | 3
            :K6,4*+1 | -1 |  0 | 5 | 2
            :C6,4    |  1 | -1 | 4 | 3
            :C6,4    |  6 |  1 | 0 | 2
            :C6,4    |  6 | -1 | 5 | 0
            :S5      |  1 | -1 | 0 | 1
            :S5      | -1 |  3 | 3 | 0
            :S5      |  1 |  5 | 4 | 1
            :S5      |  5 |  3 | 3 | 4
            :S5      | -1 |  5 | 0 | 4
            """)
    void findsWhatLiesBeyondAnEdge(String grid, long u, long v, long cellU, long cellV) {
        Edges edges = Edges.parse(grid);
        Point corner = new Point(-(edges.width() / 2), -(edges.height() / 2));

        assertThat(edges.locate(corner.plus(u, v))).contains(corner.plus(cellU, cellV));
    }

    @ParameterizedTest
    @ValueSource(strings = {":P6,4", ":P0,4"})
    void nothingLiesBeyondAWall(String grid) {
        Edges walls = Edges.parse(grid);

        assertThat(walls.locate(new Point(0, -2))).contains(new Point(0, -2));
        assertThat(walls.locate(new Point(0, -3))).isEmpty();
        assertThat(walls.locate(new Point(0, 2))).isEmpty();
    }
}
