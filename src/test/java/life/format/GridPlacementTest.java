package life.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import life.core.Board;
import life.core.Point;
import life.format.rule.RuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where cells are placed on a bounded grid. In the tables ¶ is a line ending. */
class GridPlacementTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 5, y = 3, rule = Life:T20,10¶o!                |                | B3/S23:T20,10  |  -2 | -1
            x = 5, y = 3, rule = Life:T0,10¶o!                 |                | B3/S23:T0,10   |  -2 | -1
            x = 0, y = 0, rule = Life:T20,10¶o!                |                | B3/S23:T20,10  | -10 | -5
            x = 99, y = 3, rule = Life:P20,0¶o!                |                | B3/S23:P20,0   | -10 |  0
            x = 1, y = 1, rule = Life:P5,5¶4bo!                |                | B3/S23:P5,5    |   0 |  0
            '#CXRLE Pos=3,4¶x = 1, y = 1, rule = Life:T20¶o!'  |                | B3/S23:T20,20  |   3 |  4
            '#MCell¶#RULE 23/3¶#BOARD 9x6¶#WRAP 1¶#L A'        |                | B3/S23:T9,6    |   0 |  0
            x = 5, y = 3, rule = Life:T20,10¶o!                | B36/S23        | B36/S23:T20,10 |  -2 | -1
            x = 5, y = 3, rule = Life:T20,10¶o!                | B36/S23:P0,0   | B36/S23        |   0 |  0
            x = 1, y = 1, rule = Unheard-of¶o!                 | Life           | B3/S23         |   0 |  0
            x = 2, y = 1, rule = LifeHistory¶DC!               | HighLife       | B36/S23        |   1 |  0
            [[0,0,0],[0,0,0],[0,0,1]]                          | Life:P3,3      | B3/S23:P3,3    |   1 |  1
            O....¶.....¶.....                                  | Life:T50,50    | B3/S23:T50,50  |  -2 | -1
            o!                                                 | Life:T50,50    | B3/S23:T50,50  |   0 |  0
            '#Life 1.06¶7 8'                                   | Life:T50,50    | B3/S23:T50,50  |   7 |  8
            """)
    void placesACell(String text, String chosenRule, String rule, long x, long y) throws IOException {
        PatternReader reader = chosenRule == null ? new PatternReader() : new PatternReader().withRule(chosenRule);
        Board board = reader.parse(text.replace('¶', '\n')).pattern().board();

        assertThat(RuleFiles.rulestringOf(board)).isEqualTo(rule);
        assertThat(board.occupiedCells()).containsExactly(new Point(x, y));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 9, y = 1, rule = Life:T5,5¶9o!                          | 4 cells lie | :T9,5  | 9
            x = 9, y = 1, rule = Life:S5¶9o!                            | 4 cells lie | :S9    | 9
            '#CXRLE Pos=-3,0¶x = 2, y = 1, rule = Life:K5*,5¶2o!'       | 1 cell lies | :K6*,5 | 2
            '#CXRLE Pos=0,9000000000¶x = 1, y = 1, rule = Life:P5,5¶o!' | 1 cell lies | ''     | 1
            """)
    void offersALargerGridForCellsOutside(String text, String count, String grid, long population) {
        PatternException refusal =
                catchThrowableOfType(PatternException.class, () -> new PatternReader().parse(text.replace('¶', '\n')));
        Board enlarged = refusal.enlarged().orElseThrow().pattern().board();

        assertThat(refusal).hasMessageStartingWith(count + " outside the grid");
        assertThat(enlarged.edges()).hasToString(grid);
        assertThat(enlarged.population()).isEqualTo(population);
    }

    @Test
    void theGenerationDecidesAFlashingBackground() throws IOException {
        Pattern pattern = new PatternReader()
                .parse("#CXRLE Gen=7\nx = 1, y = 1, rule = B03/S23\no!")
                .pattern();

        assertThat(pattern.moment().generation()).isEqualTo(7);
        assertThat(pattern.board().isBackgroundAlive()).isTrue();
    }

    @Test
    void refusesAnOverrideWithAMalformedGrid() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PatternReader().withRule("B3/S23:Q9"))
                .withMessageContaining("B3/S23:Q9");
    }
}
