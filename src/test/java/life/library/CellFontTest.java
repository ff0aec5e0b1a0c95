package life.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import life.core.Board;
import life.core.Box;
import org.junit.jupiter.api.Test;

class CellFontTest {
    @Test
    void lettersAreOneCellApartAndWordsFour() {
        assertThat(CellFont.write("Hi y")).isEqualTo(Board.fromPicture("""
                O...O.O........
                O...O..........
                O...O.O....O..O
                OOOOO.O....O..O
                O...O.O....O..O
                O...O.O....O..O
                O...O.O.....OOO
                ..............O
                ............OO.
                """));
    }

    @Test
    void everyAsciiCharacterHasAPictureOfItsOwn() {
        assertThat(IntStream.rangeClosed('!', '~').mapToObj(Character::toString).map(CellFont::write))
                .noneMatch(Board::isEmpty)
                .doesNotHaveDuplicates();
    }

    @Test
    void anAccentStandsClearOfItsLetterHoweverItWasTyped() {
        assertThat(CellFont.write("ï").toPicture().lines())
                .containsExactly("O.O", "...", ".O.", ".O.", ".O.", ".O.", ".O.");
        assertThat(CellFont.write("É").bounds()).contains(new Box(0, -3, 5, 10));
        assertThat(CellFont.write("ç").bounds()).contains(new Box(0, 2, 4, 7));
        assertThat(CellFont.write("e\u0301")).isEqualTo(CellFont.write("é"));
    }

    @Test
    void aMissingCharacterOrALongTextIsRefused() {
        assertThatThrownBy(() -> CellFont.write("a李")).hasMessageContaining("no '李'");
        assertThatThrownBy(() -> CellFont.write("😀")).hasMessageContaining("no '😀'");
        assertThatThrownBy(() -> CellFont.write("a".repeat(1001))).hasMessageContaining("1,000");
    }
}
