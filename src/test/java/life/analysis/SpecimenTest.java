package life.analysis;

import static life.analysis.SamplePatterns.BEACON;
import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.PATIENT;
import static life.analysis.SamplePatterns.PULSAR;
import static life.analysis.SamplePatterns.QUEEN_BEE_SHUTTLE;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.wrapped;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.core.tree.Quadtree;
import org.junit.jupiter.api.Test;

class SpecimenTest {

    @Test
    void picksTheObjectOnOrRightBesideThePointer() {
        Board biBlock = all(BLOCK, BLOCK.translated(3, 0));
        assertThat(pick(biBlock, 1, 1).cells()).isEqualTo(BLOCK);
        assertThat(pick(biBlock, 5, 2).cells()).isEqualTo(BLOCK.translated(3, 0));
        assertThat(Specimen.at(start(biBlock), new Point(6, 0), PATIENT)).isEmpty();
    }

    @Test
    void aCellOfOneIslandSelectsTheWholeObject() {
        assertThat(pick(PULSAR, 2, 0).identity().name()).isEqualTo("Pulsar");
        assertThat(pick(QUEEN_BEE_SHUTTLE, 21, 3).cells()).isEqualTo(QUEEN_BEE_SHUTTLE);
    }

    @Test
    void agreesWithTheCensus() {
        Board ash = after(1103, R_PENTOMINO);
        for (Census.Entry entry : Census.of(start(ash), PATIENT).entries()) {
            assertThat(entry.cells().liveCells())
                    .allSatisfy(cell -> assertThat(
                                    pick(ash, cell.x(), cell.y()).identity().name())
                            .isEqualTo(entry.identity().name()));
        }
    }

    @Test
    void looksAcrossWrappedEdges() {
        Board torus = wrapped(GLIDER.translated(999, 999), 2000, 2000);
        Specimen specimen = pick(torus, -1000, 999);
        assertThat(specimen.identity().name()).isEqualTo("Glider");
        assertThat(specimen.cells()).isEqualTo(torus);
    }

    @Test
    void aGroupThatDoesNotRepeatIsUnknown() {
        Specimen specimen = pick(all(R_PENTOMINO, R_PENTOMINO.translated(9, 0)), 1, 1);
        assertThat(specimen.identity().kind()).isEqualTo(Identity.Kind.UNKNOWN);
        assertThat(specimen.cells()).isEqualTo(R_PENTOMINO);
    }

    @Test
    void theRestOfTheBoardDoesNotMatter() {
        Board board = all(BLOCK, BLOCK.withTree(new Box(5, 0, 1L << 40, 1L << 40).toTree()));
        assertThat(pick(board, 1000, 1000).identity().kind()).isEqualTo(Identity.Kind.UNKNOWN);
        assertThat(pick(board.withTree(board.tree().minus(new Box(5, 0, 9, 20).toTree())), 0, 0)
                        .cells())
                .isEqualTo(BLOCK);
    }

    @Test
    void worksAtTheCoordinateLimit() {
        Board block = BLOCK.translated(Quadtree.LIMIT - 9, 9 - Quadtree.LIMIT);
        assertThat(pick(block, Quadtree.LIMIT - 9, 9 - Quadtree.LIMIT).cells()).isEqualTo(block);
    }

    @Test
    void eachConnectedPartHasAnOutline() {
        assertThat(pick(BEACON, 0, 0).outlines())
                .containsExactly(
                        List.of(new Point(0, 1), new Point(0, 0), new Point(1, 0)),
                        List.of(new Point(2, 3), new Point(3, 2), new Point(3, 3)));
    }

    private static Specimen pick(Board board, long x, long y) {
        return Specimen.at(start(board), new Point(x, y), PATIENT).orElseThrow();
    }
}
