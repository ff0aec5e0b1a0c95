package life.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import life.core.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            0, LONELY,      BARREN
            1, LONELY,      BARREN
            2, SURVIVES,    BARREN
            3, SURVIVES,    BORN
            4, OVERCROWDED, BARREN
            5, OVERCROWDED, BARREN
            6, OVERCROWDED, BARREN
            7, OVERCROWDED, BARREN
            8, OVERCROWDED, BARREN
            """)
    void followsConwaysRule(int neighbours, Prognosis ifAlive, Prognosis ifDead) {
        assertThat(Cell.prognosis(true, neighbours)).isEqualTo(ifAlive);
        assertThat(Cell.prognosis(false, neighbours)).isEqualTo(ifDead);
    }

    @Test
    void refusesAnImpossibleCount() {
        assertThatIllegalArgumentException().isThrownBy(() -> Cell.prognosis(true, 9));
    }

    @Test
    void theGeneralFormGivesConwaysReasonsUnderHisRule() {
        assertThat(MooreNeighbourhood.all())
                .allSatisfy(cells -> assertThat(Cell.prognosis(Rule.parse("B3/S23"), cells))
                        .isEqualTo(Cell.prognosis(cells.isCentreAlive(), cells.liveNeighbours())));
    }
}
