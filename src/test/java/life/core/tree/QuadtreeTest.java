package life.core.tree;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import life.core.Orientation;
import life.core.Point;
import life.core.error.CoordinateLimitException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;

class QuadtreeTest {

    @Provide
    Arbitrary<Point> cell() {
        Arbitrary<Long> coordinate = Arbitraries.oneOf(
                Arbitraries.longs().between(-130, 130), Arbitraries.longs().between(-(1L << 60), 1L << 60));
        return Combinators.combine(coordinate, coordinate).as(Point::new);
    }

    @Provide
    Arbitrary<Set<Point>> cells() {
        return cell().set().ofMinSize(1).ofMaxSize(30);
    }

    @Property(seed = "1")
    void holdsWhatWasAdded(@ForAll("cells") Set<Point> cells) {
        Quadtree tree = treeOf(cells);
        assertThat(cellsOf(tree)).isEqualTo(cells);
        assertThat(cells).allMatch(cell -> tree.contains(cell.x(), cell.y()));
        assertThat(tree.population()).isEqualTo(cells.size());
        assertThat(tree.bounds().orElseThrow().x())
                .isEqualTo(cells.stream().mapToLong(Point::x).min().orElseThrow());
        assertThat(tree.bounds().orElseThrow().right())
                .isEqualTo(cells.stream().mapToLong(Point::x).max().orElseThrow());
        assertThat(tree.bounds().orElseThrow().y())
                .isEqualTo(cells.stream().mapToLong(Point::y).min().orElseThrow());
        assertThat(tree.bounds().orElseThrow().bottom())
                .isEqualTo(cells.stream().mapToLong(Point::y).max().orElseThrow());
    }

    @Property(seed = "2")
    void movesAndReflects(@ForAll("cells") Set<Point> cells, @ForAll("cell") Point by) {
        Quadtree tree = treeOf(cells);
        assertThat(cellsOf(tree.translated(by.x(), by.y()))).isEqualTo(map(cells, p -> p.plus(by.x(), by.y())));
        for (Orientation orientation : Orientation.values()) {
            assertThat(cellsOf(tree.oriented(orientation))).isEqualTo(map(cells, orientation::apply));
        }
    }

    @Property(seed = "3")
    void combinesWithRectangles(@ForAll("cells") Set<Point> cells, @ForAll("cell") Point corner) {
        Quadtree tree = treeOf(cells);
        Quadtree area = Quadtree.rectangle(corner.x(), corner.y(), Quadtree.LIMIT, Quadtree.LIMIT);
        Set<Point> inside = cells.stream()
                .filter(p -> p.x() >= corner.x() && p.y() >= corner.y())
                .collect(toSet());
        assertThat(cellsOf(tree.intersection(area))).isEqualTo(inside);
        assertThat(tree.minus(area)).isEqualTo(tree.xor(treeOf(inside)));
        assertThat(tree.minus(area).union(treeOf(inside))).isEqualTo(tree);
    }

    @Property(seed = "4")
    void addsRunsAndWords(@ForAll("cell") Point start, @ForAll @LongRange(min = 1, max = 200_000) long length) {
        QuadtreeBuilder builder = new QuadtreeBuilder();
        builder.addRun(start.x(), start.y(), length);
        assertThat(builder.build())
                .isEqualTo(Quadtree.rectangle(start.x(), start.y(), start.x() + length - 1, start.y()));
        builder.addBits(start.x(), start.y(), Long.MIN_VALUE | 1);
        assertThat(cellsOf(builder.build())).containsExactlyInAnyOrder(start, start.plus(63, 0));
    }

    @Example
    void movesAndCountsMoreCellsThanFitInMemory() {
        long side = 1L << 60;
        Quadtree moved = Quadtree.rectangle(0, 0, side - 1, side - 1).translated(-3, 5);
        assertThat(moved.population()).isEqualTo(BigInteger.TWO.pow(120));
        assertThat(moved).isEqualTo(Quadtree.rectangle(-3, 5, side - 4, side + 4));
    }

    @Example
    void reachesTheCoordinateLimitAndNoFurther() {
        long limit = Quadtree.LIMIT;
        Quadtree corner = treeOf(Set.of(new Point(-limit, limit)));
        assertThat(cellsOf(corner.translated(2 * limit, -2 * limit))).containsExactly(new Point(limit, -limit));
        assertThatThrownBy(() -> corner.translated(-1, 0)).isInstanceOf(CoordinateLimitException.class);
        assertThatThrownBy(() -> corner.translated(0, Long.MAX_VALUE)).isInstanceOf(CoordinateLimitException.class);
    }

    private static Quadtree treeOf(Set<Point> cells) {
        QuadtreeBuilder builder = new QuadtreeBuilder();
        cells.forEach(cell -> builder.addRun(cell.x(), cell.y(), 1));
        return builder.build();
    }

    private static Set<Point> cellsOf(Quadtree tree) {
        Set<Point> cells = new HashSet<>();
        tree.forEachCell((x, y) -> cells.add(new Point(x, y)));
        return cells;
    }

    private static Set<Point> map(Set<Point> cells, UnaryOperator<Point> move) {
        return cells.stream().map(move).collect(toSet());
    }
}
