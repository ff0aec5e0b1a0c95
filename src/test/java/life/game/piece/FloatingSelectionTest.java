package life.game.piece;

import static org.assertj.core.api.Assertions.assertThat;

import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Orientation;
import life.core.Point;
import org.junit.jupiter.api.Test;

class FloatingSelectionTest {

    private static final Board EMPTY = Board.empty(Edges.INFINITE);
    private static final Board SHAPE = Board.fromPicture("OOOO\nO...").translated(62, -1);
    private static final FloatingSelection PIECE =
            FloatingSelection.of(SHAPE, SHAPE.bounds().orElseThrow());

    @Test
    void turnsAndFlips() {
        assertThat(PIECE.oriented(Orientation.CLOCKWISE).aloneOn(EMPTY).toPicture())
                .isEqualTo("OO\n.O\n.O\n.O\n");
        assertThat(PIECE.oriented(Orientation.ANTICLOCKWISE).aloneOn(EMPTY).toPicture())
                .isEqualTo("O.\nO.\nO.\nOO\n");
        assertThat(PIECE.oriented(Orientation.FLIP_LEFT_RIGHT).aloneOn(EMPTY).toPicture())
                .isEqualTo("OOOO\n...O\n");
        assertThat(PIECE.oriented(Orientation.FLIP_TOP_BOTTOM).aloneOn(EMPTY).toPicture())
                .isEqualTo("O...\nOOOO\n");
        assertThat(PIECE.oriented(Orientation.CLOCKWISE).aloneOn(EMPTY).bounds())
                .contains(new Box(63, -2, 2, 4));
    }

    @Test
    void fourTurnsComeBackToTheSamePlaceEvenWithSidesOddAndEven() {
        FloatingSelection piece = FloatingSelection.of(SHAPE, new Box(61, -1, 5, 2));
        assertThat(piece.oriented(Orientation.CLOCKWISE)
                        .oriented(Orientation.CLOCKWISE)
                        .oriented(Orientation.CLOCKWISE)
                        .oriented(Orientation.CLOCKWISE)
                        .aloneOn(EMPTY))
                .isEqualTo(SHAPE);
    }

    @Test
    void isKeptWithinAGrid() {
        assertThat(PIECE.centredOn(new Point(99, -99))
                        .keptWithin(Edges.walls(10, 10).box())
                        .area())
                .isEqualTo(new Box(1, -5, 4, 2));
        assertThat(PIECE.fits(Edges.walls(3, 10).box())).isFalse();
    }
}
