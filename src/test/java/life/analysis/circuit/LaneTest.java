package life.analysis.circuit;

import static org.assertj.core.api.Assertions.assertThat;

import life.core.Point;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaneTest {
    /** On hexagons, each row is drawn half a cell to the left of the one above. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, east, east",
        "0, 1, south, south-west",
        "0, -1, north, north-east",
        "1, 1, south-east, south-east",
        "-1, -1, north-west, north-west",
        "1, 2, south-east, south",
        "-1, -2, north-west, north",
        "1, 3, south-east, south-west"
    })
    void aDirectionIsNamedAsItIsDrawn(int dx, int dy, String onSquares, String onHexagons) {
        assertThat(new Lane(new Point(dx, dy), 0, 0, false).direction()).isEqualTo(onSquares);
        assertThat(new Lane(new Point(dx, dy), 0, 0, true).direction()).isEqualTo(onHexagons);
    }
}
