package life.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import life.core.error.RefusalException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2048, 0      | 2048  | 0
            2,048, 0     | 2048  | 0
            2,048 -1,024 | 2048  | -1024
            10,200       | 10    | 200
            5,0          | 5     | 0
            5 , 0        | 5     | 0
            (−3; +4)     | -3    | 4
            3 × 2        | 3     | 2
            3x2          | 3     | 2
            -2^11 1e6    | -2048 | 1000000
            """)
    void aPairIsReadAsPeopleTypeIt(String text, long x, long y) {
        assertThat(Coordinates.parse(text, "x", "y")).containsExactly(x, y);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,048", "2,048,0", "7", "1, 2, 3", "1.5, 2", "a, b", "--1, 2", "1e19, 0", ","})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> Coordinates.parse(text, "x", "y")).isInstanceOf(RefusalException.class);
    }
}
