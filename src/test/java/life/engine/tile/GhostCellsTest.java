package life.engine.tile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tree.Leaf;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class GhostCellsTest {

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void seamsJoinEveryGhostToTheCellThatItStandsFor(@ForAll long seed) {
        Edges edges = RandomBoards.edges(new Random(seed));
        Assume.that(edges.isFinite() && Math.max(edges.width(), edges.height()) < 300);
        assertThat(cellsByGhostFromSeams(edges)).as("%s", edges).isEqualTo(cellsByGhost(edges));
    }

    private static Map<Point, Point> cellsByGhost(Edges edges) {
        Box board = edges.box();
        Map<Point, Point> cells = new HashMap<>();
        for (long y = board.y() - 1; y <= board.bottom() + 1; y++) {
            for (long x = board.x() - 1; x <= board.right() + 1; x++) {
                Point coord = new Point(x, y);
                if (!board.contains(coord)) {
                    edges.locate(coord).ifPresent(cell -> cells.put(coord, cell));
                }
            }
        }
        return cells;
    }

    private static Map<Point, Point> cellsByGhostFromSeams(Edges edges) {
        Box board = edges.box();
        GhostCells ghostCells = new GhostCells(edges);
        Map<Point, Point> cells = new HashMap<>();
        for (long row = board.y() >> Leaf.LEVEL; row <= board.bottom() >> Leaf.LEVEL; row++) {
            for (long column = board.x() >> Leaf.LEVEL; column <= board.right() >> Leaf.LEVEL; column++) {
                TileCoord coord = new TileCoord(column, row);
                if (ghostCells.needsEdgeHandling(coord)) {
                    ghostCells.copiesFrom(coord).forEach(copy -> addPairs(copy, cells));
                }
            }
        }
        return cells;
    }

    private static void addPairs(GhostCopy copy, Map<Point, Point> cells) {
        int length = copy.ghosts().length();
        for (int i = 0; i < length; i++) {
            cells.put(
                    point(copy.ghostTile(), copy.ghosts(), i),
                    point(copy.sourceTile(), copy.cells(), copy.reversed() ? length - 1 - i : i));
        }
    }

    private static Point point(TileCoord coord, TileSegment line, int index) {
        Point first = new Point(coord.box().x() + line.x(), coord.box().y() + line.y());
        return line.vertical() ? first.plus(0, index) : first.plus(index, 0);
    }
}
