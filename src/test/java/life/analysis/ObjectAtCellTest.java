package life.analysis;

import static life.analysis.SamplePatterns.BEACON;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.MAX_COORDINATE;
import static life.analysis.SamplePatterns.PULSAR;
import static life.analysis.SamplePatterns.QUEEN_BEE_SHUTTLE;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.wrapped;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import org.junit.jupiter.api.Test;

class ObjectAtCellTest {

    @Test
    void picksTheObjectOnOrRightBesideThePointer() {
        Board biBlock = all(BLOCK, BLOCK.translated(3, 0));
        assertThat(pick(biBlock, 1, 1).cells()).isEqualTo(BLOCK);
        assertThat(pick(biBlock, 5, 2).cells()).isEqualTo(BLOCK.translated(3, 0));
        assertThat(new Analysis().objectAt(biBlock, new Point(6, 0))).isEmpty();
    }

    @Test
    void aCellOfOneIslandSelectsTheWholeObject() {
        assertThat(pick(PULSAR, 2, 0).classification().name()).isEqualTo("Pulsar");
        assertThat(pick(QUEEN_BEE_SHUTTLE, 21, 3).cells()).isEqualTo(QUEEN_BEE_SHUTTLE);
    }

    @Test
    void agreesWithTheCensus() {
        Board ash = after(1103, R_PENTOMINO);
        for (Census.ObjectCount entry : new Analysis().census(ash).entries()) {
            assertThat(entry.cells().occupiedCells())
                    .allSatisfy(cell -> assertThat(pick(ash, cell.x(), cell.y())
                                    .classification()
                                    .name())
                            .isEqualTo(entry.classification().name()));
        }
    }

    @Test
    void looksAcrossWrappedEdges() {
        Board torus = wrapped(GLIDER.translated(999, 999), 2000, 2000);
        ObjectAtCell object = pick(torus, -1000, 999);
        assertThat(object.classification().name()).isEqualTo("Glider");
        assertThat(object.cells()).isEqualTo(torus);
    }

    @Test
    void aGroupThatDoesNotRepeatIsUnknown() {
        ObjectAtCell object = pick(all(R_PENTOMINO, R_PENTOMINO.translated(9, 0)), 1, 1);
        assertThat(object.classification().kind()).isEqualTo(Classification.Kind.UNKNOWN);
        assertThat(object.cells()).isEqualTo(R_PENTOMINO);
    }

    @Test
    void theRestOfTheBoardDoesNotMatter() {
        Board board = all(BLOCK, BLOCK.cleared().filled(new Box(5, 0, 1L << 40, 1L << 40)));
        assertThat(pick(board, 1000, 1000).classification().kind()).isEqualTo(Classification.Kind.UNKNOWN);
        assertThat(pick(board.erased(new Box(5, 0, 9, 20)), 0, 0).cells()).isEqualTo(BLOCK);
    }

    @Test
    void worksAtTheCoordinateLimit() {
        Board glider = GLIDER.translated(MAX_COORDINATE - 2, MAX_COORDINATE - 2);
        ObjectAtCell object = pick(glider, MAX_COORDINATE, MAX_COORDINATE);
        assertThat(object.cells()).isEqualTo(glider);
        assertThat(object.classification().name()).isEqualTo("Glider");
    }

    @Test
    void eachConnectedPartHasAnOutline() {
        assertThat(pick(BEACON, 0, 0).outlines())
                .containsExactly(
                        List.of(new Point(0, 1), new Point(0, 0), new Point(1, 0)),
                        List.of(new Point(2, 3), new Point(3, 2), new Point(3, 3)));
    }

    private static ObjectAtCell pick(Board board, long x, long y) {
        return new Analysis().objectAt(board, new Point(x, y)).orElseThrow();
    }
}
