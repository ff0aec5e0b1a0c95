package life.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {
    private static final Point CELL = new Point(3, -4);

    @Test
    void labelsAreReadWithTheSettingsAboveThem() {
        List<PatternLabel> labels = labelsIn(
                        "LABEL 9 9 9 \"not in a script\"",
                        "[[ COLOR LABEL 255 0 0 \"a waypoint\" LABEL 1 2.4 8 \"Two\\nlines ##1\"",
                        "LABELT 10 20 0 LABELTRACK -1/4 0.5 LABELZOOMRANGE -8 64 LABEL -5 0 -2 FIXED \"a ]] b\" ]]",
                        "[[ LABELT ALL LABELTRACK FIXED LABELZOOMRANGE OFF LABEL 0 0 -2 \"5\"x\" ]]")
                .list();

        assertThat(labels).extracting(PatternLabel::text).containsExactly("Two\nlines #1", "a ]] b", "5\"x");
        assertThat(labels).extracting(PatternLabel::leastZoom).containsExactly(2.0, 0.125, 0.125);
        assertThat(labels.get(0).cellAfter(99)).contains(new Point(1, 2));
        assertThat(labels.get(1).cellAfter(9)).isEmpty();
        assertThat(labels.get(1).cellAfter(18)).contains(new Point(-7, 4));
        assertThat(labels.get(1).cellAfter(21)).isEmpty();
        assertThat(labels.get(2).cellAfter(99)).contains(new Point(0, 0));
    }

    @Test
    void anEditChangesNothingElse() {
        Labels labels = labelsIn("Notes", "[[ ZOOM 4 LABEL 1 2 8 \"a\" ]]", "[[ LABEL 3 4 8 \"b\" ]]");

        assertThat(labels.moved(0, -3, 1).comments())
                .containsExactly("Notes", "[[ ZOOM 4 LABEL -2 3 8 \"a\" ]]", "[[ LABEL 3 4 8 \"b\" ]]");
        assertThat(labels.withText(1, "$1").comments()).endsWith("[[ LABEL 3 4 8 \"$1\" ]]");
        assertThat(labels.without(1).comments()).containsExactly("Notes", "[[ ZOOM 4 LABEL 1 2 8 \"a\" ]]");
        assertThat(labels.with(CELL, 0.25, "c").comments()).hasSize(4).startsWith("Notes", "[[ LABEL 3 -4 -4 \"c\" ]]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "say \"hi\" PASTE 3o! 5 5 \"",
                "\" ]] [[ PASTE 3o! ]]",
                "C:\\new ## #G",
                "two\nlines",
                "[/code] </pre> ```",
                "x = 3, y = 3",
                "Ünï 💀",
                " XOFFSET 5"
            })
    void anyTextIsSavedAsText(String text) throws IOException {
        Pattern pattern =
                new Pattern(new Moment(Board.fromPicture("O"), 0), labelsIn().with(CELL, 8, text));
        for (Format format : Format.values()) {
            Reading saved = new PatternReader().parse("[code]\n" + PatternWriter.toText(pattern, format) + "[/code]");

            assertThat(saved.pattern().board()).isEqualTo(pattern.board());
            assertThat(saved.notices()).isEmpty();
            assertThat(new Labels(saved.pattern().description()).list())
                    .extracting(PatternLabel::text)
                    .containsExactly(text.strip());
        }
    }

    private static Labels labelsIn(String... comments) {
        return new Labels(new Description("", "", List.of(comments)));
    }
}
