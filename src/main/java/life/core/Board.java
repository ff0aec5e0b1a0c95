package life.core;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board: its live cells, its edges and its rule.
 *
 * <p>Under a rule with B0 the empty background itself comes to life. The cells that a board calls alive are always
 * those that differ from the background, so there are finitely many.
 *
 * <p>Coordinates lie within ±2<sup>62</sup>. Whatever would put a cell beyond throws {@link ArithmeticException}.
 */
public final class Board {

    private final Quadtree cells;
    private final Edges edges;
    private final Rule rule;
    private final boolean backgroundAlive;

    private Board(Quadtree cells, Edges edges, Rule rule, boolean backgroundAlive) {
        this.cells = cells;
        this.edges = edges;
        this.rule = rule;
        this.backgroundAlive = backgroundAlive;
    }

    /** A board with no live cells, under Conway's rule. */
    public static Board empty(Edges edges) {
        return new Board(Quadtree.EMPTY, edges, Rule.LIFE, false);
    }

    /** A board from rows of 0 and 1, with walls round them, under Conway's rule. */
    public static Board fromRows(int[]... rows) {
        return Pictures.fromRows(rows);
    }

    /**
     * An infinite board under Conway's rule, from lines in which {@code O}, {@code *} or {@code #} is a live cell and
     * {@code .} or a space a dead one. The picture's top-left corner is (0, 0).
     */
    public static Board fromPicture(String picture) {
        return Pictures.fromPicture(picture);
    }

    /** The next generation. This is the definition of the game; for speed, use an engine. */
    public Board next() {
        Rule visibleRule = rule.against(backgroundAlive);
        QuadtreeBuilder next = new QuadtreeBuilder();
        cellsThatMayLive()
                .filter(cell -> Cell.prognosis(visibleRule, MooreNeighbourhood.of(this, cell))
                        .isAlive())
                .forEach(cell -> next.add(cell.x(), cell.y()));
        return new Board(next.build(), edges, rule, rule.backgroundAfter(backgroundAlive));
    }

    /** The live cells and their neighbours. Everywhere else the background stays the background. */
    private Stream<Point> cellsThatMayLive() {
        return liveCells()
                .flatMap(cell -> MooreNeighbourhood.block(cell).stream())
                .flatMap(place -> edges.locate(place).stream())
                .distinct();
    }

    public boolean isAlive(Point cell) {
        return cells.contains(cell.x(), cell.y());
    }

    /** The live cells, in no promised order. They are all held in memory, so check the population first. */
    public Stream<Point> liveCells() {
        Stream.Builder<Point> live = Stream.builder();
        cells.forEachCell((x, y) -> live.add(new Point(x, y)));
        return live.build();
    }

    public BigInteger population() {
        return cells.population();
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    /** The box round the live cells, if there are any. */
    public Optional<Box> bounds() {
        return Box.around(cells);
    }

    public Edges edges() {
        return edges;
    }

    public Rule rule() {
        return rule;
    }

    /** Whether the background is alive, which takes a rule with B0. */
    public boolean isBackgroundAlive() {
        return backgroundAlive;
    }

    /** This board with one cell alive or dead. A place beyond the edges is left alone. */
    public Board with(Point cell, boolean alive) {
        Quadtree one = new Box(cell.x(), cell.y(), 1, 1).toTree();
        return withTree(alive ? cells.union(one) : cells.minus(one));
    }

    /** This board with the box refilled, each cell being alive with a probability from 0 to 1. */
    public Board withRandom(Box box, double density, RandomGenerator random) {
        return box.intersection(edges.box())
                .map(area -> withTree(cells.minus(area.toTree()).union(Soup.fill(area, density, random))))
                .orElse(this);
    }

    /** The same cells within other edges. Cells beyond them are dropped. */
    public Board withEdges(Edges newEdges) {
        return new Board(Quadtree.EMPTY, newEdges, rule, backgroundAlive).withTree(cells);
    }

    /** The same cells under another rule, with the background that it has at generation 0. */
    public Board withRule(Rule newRule) {
        return new Board(cells, edges, newRule, newRule.backgroundAt(0));
    }

    /** This board with every cell moved. Cells that pass the edges are dropped. */
    public Board translated(long dx, long dy) {
        return withTree(cells.translated(dx, dy));
    }

    Board withBackgroundOf(long generation) {
        boolean alive = rule.backgroundAt(generation);
        return alive == backgroundAlive ? this : new Board(cells, edges, rule, alive);
    }

    /** The live cells. For this module alone: the tree is not exported. */
    @SuppressWarnings("exports")
    public Quadtree tree() {
        return cells;
    }

    /** This board with other cells, less those beyond the edges. For this module alone: the tree is not exported. */
    @SuppressWarnings("exports")
    public Board withTree(Quadtree tree) {
        Box grid = edges.box();
        boolean fits =
                edges.isInfinite() || Box.around(tree).map(grid::contains).orElse(true);
        return new Board(fits ? tree : tree.intersection(grid.toTree()), edges, rule, backgroundAlive);
    }

    /** Rows of 0 and 1: the whole board if it is finite, and otherwise the box round its live cells. */
    public int[][] toRows() {
        return Pictures.toRows(this);
    }

    /** The cells of {@link #toRows()} as lines of {@code O} and {@code .}. */
    public String toPicture() {
        return Pictures.toPicture(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && edges.equals(board.edges)
                && rule.equals(board.rule)
                && backgroundAlive == board.backgroundAlive
                && cells.equals(board.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cells, edges, rule, backgroundAlive);
    }

    /** A description for people, with a picture if the board is small. */
    @Override
    public String toString() {
        return Pictures.describe(this);
    }
}
