package life.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReflowedTextTest {

    private static final List<String> WRAPPED = List.of(
            "Two guns face each other, and their streams of gliders",
            "cancel in the middle of the board, as first shown for",
            "Life.",
            "",
            "- The left gun is one generation ahead of the right gun,",
            "  which is its mirror image.");

    @Test
    void joinsTheLinesOfAParagraphOrAListItem() {
        assertThat(new ReflowedText(WRAPPED).text().lines())
                .containsExactly(
                        String.join(" ", WRAPPED.subList(0, 3)),
                        "",
                        "- The left gun is one generation ahead of the right gun, which is its mirror image.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A short title\nby its author",
                "This whole sentence happens to fill its line exactly.\nAnother one follows.",
                "glider      period four      moves along a diagonal\nblinker     period two       stays",
                "1. Put the first gun at the left side of the board\n2. Flip the second",
                "The guns are named after the two sides of the board\nAuthor: unknown",
                "oo..oo..oo..oo..oo..oo..oo..oo..oo..oo..oo\noo..oo"
            })
    void keepsBreaksThatWereMeant(String text) {
        assertThat(new ReflowedText(text.lines().toList()).text()).isEqualTo(text);
    }

    @Test
    void anEditChangesOnlyItsOwnParagraph() {
        ReflowedText reflowed = new ReflowedText(WRAPPED);
        assertThat(reflowed.linesOf(reflowed.text())).isEqualTo(WRAPPED);
        assertThat(reflowed.linesOf(reflowed.text().replace("mirror", "own")))
                .hasSize(5)
                .startsWith(WRAPPED.get(0), WRAPPED.get(1), WRAPPED.get(2))
                .endsWith("- The left gun is one generation ahead of the right gun, which is its own image.");
    }
}
