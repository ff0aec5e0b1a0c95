package life.core;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;
import life.core.tree.Reflection;
import life.core.tree.TreeMemory;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board: its live cells, its edges and its rule.
 *
 * <p>Under a rule with B0 the empty background itself comes to life. The cells that a board calls alive are always
 * those that differ from the background, so there are finitely many.
 *
 * <p>An operation that returns a board keeps this board's rule and edges, and drops any cells beyond those edges.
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
        return AsciiBoards.fromRows(rows);
    }

    /**
     * An infinite board under Conway's rule, from lines in which {@code O}, {@code *} or {@code #} is a live cell and
     * {@code .} or a space a dead one. The picture's top-left corner is (0, 0).
     */
    public static Board fromPicture(String picture) {
        return AsciiBoards.fromPicture(picture);
    }

    /** Starts an infinite board under Conway's rule, to which live cells are added in any order. */
    public static Builder builder() {
        return new Builder();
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

    /** The live cells and their neighbours. No other cell can change. */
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

    /** Visits each live cell, in no promised order, without holding them in memory. */
    public void forEachCell(CellVisitor visitor) {
        cells.forEachCell(visitor::visit);
    }

    public BigInteger population() {
        return cells.population();
    }

    /** The population, or {@link Long#MAX_VALUE} if it is larger than that. */
    public long populationAsLong() {
        return cells.root().population();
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
        Box one = new Box(cell.x(), cell.y(), 1, 1);
        return withTree(alive ? cells.union(one.toTree()) : cells.minus(one.toTree()));
    }

    /** This board with only the live cells that are inside the box. */
    public Board cropped(Box box) {
        return withTree(cells.intersection(partOnBoard(box)));
    }

    /** This board with every cell inside the box dead. */
    public Board erased(Box box) {
        return withTree(cells.minus(partOnBoard(box)));
    }

    /** This board with every cell inside the box alive. */
    public Board filled(Box box) {
        return withTree(cells.union(partOnBoard(box)));
    }

    /** This board with no live cells. */
    public Board cleared() {
        return withTree(Quadtree.EMPTY);
    }

    /** This board's rule and edges, with the other board's cells. */
    public Board withCellsOf(Board other) {
        return withTree(other.cells);
    }

    /** This board with the cells that are alive on either board. */
    public Board union(Board other) {
        return withTree(cells.union(other.cells));
    }

    /** This board with the cells that are alive on both boards. */
    public Board intersection(Board other) {
        return withTree(cells.intersection(other.cells));
    }

    /** This board without the cells that are alive on the other. */
    public Board minus(Board other) {
        return withTree(cells.minus(other.cells));
    }

    /** This board with the cells that are alive on exactly one of the two boards. */
    public Board xor(Board other) {
        return withTree(cells.xor(other.cells));
    }

    /** This board with the other board's live cells added, each moved by (dx, dy). */
    public Board pasted(Board other, long dx, long dy) {
        return withTree(cells.union(other.cells.translated(dx, dy)));
    }

    /** This board with each cell (x, y) moved to (-x, y). */
    public Board flippedLeftRight() {
        return withTree(cells.reflected(Reflection.LEFT_RIGHT).translated(1, 0));
    }

    /** This board with each cell (x, y) moved to (x, -y). */
    public Board flippedTopBottom() {
        return withTree(cells.reflected(Reflection.TOP_BOTTOM).translated(0, 1));
    }

    /** This board turned a quarter clockwise about the origin: each cell (x, y) moves to (-y, x). */
    public Board rotatedClockwise() {
        return withTree(cells.reflected(Reflection.DIAGONAL)
                .reflected(Reflection.LEFT_RIGHT)
                .translated(1, 0));
    }

    /** This board turned a quarter anticlockwise about the origin: each cell (x, y) moves to (y, -x). */
    public Board rotatedAnticlockwise() {
        return withTree(cells.reflected(Reflection.DIAGONAL)
                .reflected(Reflection.TOP_BOTTOM)
                .translated(0, 1));
    }

    private Quadtree partOnBoard(Box box) {
        return box.intersection(edges.box()).map(Box::toTree).orElse(Quadtree.EMPTY);
    }

    /** This board with the box refilled, each cell being alive with a probability from 0 to 1. */
    public Board withRandom(Box box, double density, RandomGenerator random) {
        return box.intersection(edges.box())
                .map(area -> withTree(cells.minus(area.toTree()).union(RandomFill.fill(area, density, random))))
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

    /** Whether the same cells are alive on both boards, whatever their rules and edges. */
    public boolean hasSameCells(Board other) {
        return cells.equals(other.cells);
    }

    /** A 64-bit hash of the live cells, their positions and the background. It may differ between releases. */
    public long fingerprint() {
        return backgroundAlive ? ~cells.hash() : cells.hash();
    }

    /** About how much memory the cells take. */
    public long estimatedBytes() {
        return TreeMemory.of(cells, Quadtree.EMPTY);
    }

    /** About how much more memory this board takes if the other is kept anyway. Boards share their unchanged parts. */
    public long estimatedBytesBeyond(Board kept) {
        return TreeMemory.of(cells, kept.cells);
    }

    Board withBackgroundOf(long generation) {
        boolean alive = rule.backgroundAt(generation);
        return alive == backgroundAlive ? this : new Board(cells, edges, rule, alive);
    }

    /** The live cells. Prefer the other methods: the tree's type is not exported. */
    @SuppressWarnings("exports")
    public Quadtree tree() {
        return cells;
    }

    /** This board with other cells, less those beyond the edges. Prefer {@link #withCellsOf}. */
    @SuppressWarnings("exports")
    public Board withTree(Quadtree tree) {
        Box grid = edges.box();
        boolean fits =
                edges.isInfinite() || Box.around(tree).map(grid::contains).orElse(true);
        return new Board(fits ? tree : tree.intersection(grid.toTree()), edges, rule, backgroundAlive);
    }

    /** Rows of 0 and 1: the whole board if it is finite, and otherwise the box round its live cells. */
    public int[][] toRows() {
        return AsciiBoards.toRows(this);
    }

    /** The cells of {@link #toRows()} as lines of {@code O} and {@code .}. */
    public String toPicture() {
        return AsciiBoards.toPicture(this);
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
        return AsciiBoards.describe(this);
    }

    /** Receives the coordinates of a live cell. */
    @FunctionalInterface
    public interface CellVisitor {
        void visit(long x, long y);
    }

    /** Collects live cells into a board. Adding a cell twice does no harm. */
    public static final class Builder {

        private final QuadtreeBuilder cells = new QuadtreeBuilder();

        private Builder() {}

        public Builder add(long x, long y) {
            cells.add(x, y);
            return this;
        }

        /** Adds {@code length} cells, from (x, y) rightwards. */
        public Builder addRun(long x, long y, long length) {
            cells.addRun(x, y, length);
            return this;
        }

        /** Adds the cell (x + i, y) for each bit i that is set. */
        public Builder addBits(long x, long y, long bits) {
            cells.addBits(x, y, bits);
            return this;
        }

        /** The cells as an infinite board under Conway's rule. The builder is empty afterwards. */
        public Board build() {
            return new Board(cells.build(), Edges.INFINITE, Rule.LIFE, false);
        }
    }
}
