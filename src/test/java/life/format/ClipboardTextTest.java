package life.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import life.core.Board;
import life.core.Box;
import org.junit.jupiter.api.Test;

class ClipboardTextTest {
    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");

    @Test
    void theMarginsAreWrittenAndReadBack() throws IOException {
        String text = PatternWriter.toClipboardText(GLIDER, new Box(-2, -1, 10, 6));
        Reading reading = new PatternReader().parse(text);

        assertThat(text).isEqualTo("x = 10, y = 6, rule = B3/S23\n$3bo$4bo$2b3o!\n");
        assertThat(reading.frame()).contains(new Box(0, 0, 10, 6));
        assertThat(reading.pattern().board()).isEqualTo(GLIDER.translated(2, 1));
    }

    @Test
    void aFrameFollowsItsCellsAndNeverClipsThem() throws IOException {
        PatternReader reader = new PatternReader();

        assertThat(reader.parse("x = 4, y = 2, rule = B3/S23:T20,20\no!").frame())
                .contains(new Box(-2, -1, 4, 2));
        assertThat(reader.parse("#CXRLE Pos=5,5\nx = 1, y = 4\n3o!").frame()).contains(new Box(5, 5, 3, 4));
        assertThat(reader.parse("x = 99999999999999999999, y = 1\no!").frame()).isEmpty();
    }

    @Test
    void onlyARuleThatLifeLacksIsCarried() throws IOException {
        String header = "x = 1, y = 1, rule = WireWorld\nC!\n";
        String changed =
                header + "@RULE WireWorld\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n3,0,0,0,0,1\n";

        assertThat(copyOf(header)).isEqualTo(header);
        assertThat(copyOf(changed)).contains("@RULE WireWorld", "3,0,0,0,0,1");
    }

    private static String copyOf(String text) throws IOException {
        return PatternWriter.toClipboardText(
                new PatternReader().parse(text).pattern().board(), new Box(0, 0, 1, 1));
    }
}
