package life.library.soup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tools.RandomFill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SoupTest {

    /** The SHA-256 hash of "abc", the first example of FIPS 180, starts with BA 78 16 BF. */
    @Test
    void theCellsAreTheBitsOfTheHash() {
        assertThat(new Soup(Symmetry.C1, "abc").board().toPicture()).startsWith("O.OOO.O..OOOO...\n...O.OO.O.OOOOOO\n");
        assertThat(new Soup(Symmetry.STRIP_8X32, "abc").board().toPicture())
                .startsWith("O.OOO.O..OOOO......O.OO.O.OOOOOO\n");
    }

    /** The expected values are those of apgsearch's soups. */
    @ParameterizedTest
    @CsvSource({
        "C1, 58, 0, -1, 18, 21",
        "C2_1, 84, -17, -19, 35, 39",
        "C2_2, 94, -17, -20, 35, 40",
        "C2_4, 84, -18, -20, 36, 40",
        "C4_1, 300, -19, -19, 39, 39",
        "C4_4, 244, -20, -20, 40, 40",
        "D2_+1, 110, 0, -19, 23, 39",
        "D2_+2, 80, 3, -20, 14, 40",
        "D2_x, 56, -3, -3, 22, 22",
        "D4_+1, 228, -22, -19, 45, 39",
        "D4_+2, 332, -23, -19, 46, 39",
        "D4_+4, 268, -18, -20, 36, 40",
        "D4_x1, 172, -19, -19, 39, 39",
        "D4_x4, 80, -20, -20, 40, 40",
        "D8_1, 216, -22, -22, 45, 45",
        "D8_4, 128, -17, -17, 34, 34",
        "8x32, 39, -2, -6, 36, 13",
        "4x64, 105, 4, -6, 61, 16",
        "2x128, 134, 6, -7, 125, 18",
        "1x256, 126, 1, -5, 244, 11"
    })
    void eachSymmetryMakesCataloguesSoup(String symmetry, int population, int x, int y, int width, int height) {
        Board board = new Soup(Symmetry.parse(symmetry), "k_openB7").board();
        for (int generation = 0; generation < 20; generation++) {
            board = board.next();
        }
        assertThat(board.populationAsLong()).isEqualTo(population);
        assertThat(board.bounds()).contains(new Box(x, y, width, height));
    }

    @ParameterizedTest
    @EnumSource
    void symmetrisingKeepsTheDensityAndLeavesASoupUnchanged(Symmetry symmetry) {
        Box box = new Box(-50, -50, 100, 100);
        Board random = RandomFill.of(Board.empty(Edges.INFINITE), box, 0.25, new Random(1));
        assertThat(symmetry.symmetrise(random, box).populationAsLong() / 1e4).isCloseTo(0.25, within(0.04));
        Board soup = new Soup(symmetry, "a").board();
        assertThat(symmetry.symmetrise(soup, box)).isEqualTo(soup);
    }

    @ParameterizedTest
    @EnumSource
    void aSymmetryLastsBetweenWallsRoundTheSymmetricPartOfABoard(Symmetry symmetry) {
        Box part = symmetry.symmetricPart(Edges.walls(20, 13).box()).orElseThrow();
        Edges walls = Edges.walls((int) part.width(), (int) part.height());
        assertThat(walls.box()).isEqualTo(part);
        assertThat(part.width()).isGreaterThanOrEqualTo(12);
        assertThat(part.height()).isGreaterThanOrEqualTo(12);
        Board board = symmetry.symmetrise(RandomFill.of(Board.empty(walls), part, 0.4, new Random(1)), part);
        for (int generation = 0; generation < 10; generation++) {
            board = board.next();
            assertThat(symmetry.symmetrise(board, part)).isEqualTo(board);
        }
    }

    @Test
    void symmetrisingIsAboutTheCentreOfTheBoxAndLeavesOtherCells() {
        Board board = new BoardBuilder().add(13, 22).add(10, 21).add(0, 0).build();
        assertThat(Symmetry.C4_4.symmetrise(board, new Box(10, 20, 4, 4)).occupiedCells())
                .containsExactly(new Point(0, 0));
        assertThat(Symmetry.C2_4.symmetrise(board, new Box(10, 20, 4, 4)).occupiedCells())
                .containsExactlyInAnyOrder(new Point(0, 0), new Point(13, 22), new Point(10, 21));
    }
}
