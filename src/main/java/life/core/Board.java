package life.core;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import life.core.error.RefusalException;
import life.core.tree.BitPlanes;
import life.core.tree.BitPlanesBuilder;
import life.core.tree.Quadtree;
import life.core.tree.Reflection;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board: its cells, its edges and its rule.
 *
 * <p>The rule is a two-state {@link Rule}, unless the program has asked for another {@link Automaton}. Under one with
 * more states, a "live cell" in these methods is a cell in any state but 0, and a cell that is made alive gets state 1.
 * Cells keep their states when they are moved or copied.
 *
 * <p>Under a rule with B0 the empty background itself comes to life. The cells that a board calls alive are always
 * those that differ from the background, so there are finitely many.
 *
 * <p>An operation that returns a board keeps this board's rule and edges, and drops any cells beyond those edges.
 *
 * <p>Coordinates lie within ±2<sup>62</sup>. Whatever would put a cell beyond throws {@link ArithmeticException}.
 */
public final class Board {

    /** The largest number of states that a rule can have. */
    public static final int MAX_STATES = 256;

    private final BitPlanes cells;
    private final Edges edges;
    private final Automaton automaton;
    private final boolean backgroundAlive;

    private Board(BitPlanes cells, Edges edges, Automaton automaton, boolean backgroundAlive) {
        this.cells = cells;
        this.edges = edges;
        this.automaton = automaton;
        this.backgroundAlive = backgroundAlive;
    }

    /** A board with no live cells, under Conway's rule. */
    public static Board empty(Edges edges) {
        return new Board(BitPlanes.EMPTY, edges, Rule.LIFE, false);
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
        Automaton visibleRule = automaton.against(backgroundAlive);
        BitPlanesBuilder next = new BitPlanesBuilder();
        cellsThatMayLive().forEach(cell -> {
            int state = visibleRule.nextState(new BoardNeighbours(this, cell));
            next.addRun(cell.x(), cell.y(), 1, state);
        });
        return new Board(next.build(), edges, automaton, nextBackground());
    }

    /** The live cells and their neighbours, or every cell if the rule fills empty space. No other cell can change. */
    private Stream<Point> cellsThatMayLive() {
        return (automaton.fillsEmptySpace() ? filled(edges.box()) : this)
                .liveCells()
                .flatMap(cell -> cell.within(automaton.range()).stream())
                .flatMap(place -> edges.locate(place).stream())
                .distinct();
    }

    private boolean nextBackground() {
        boolean flashes = automaton.backgroundAt(0) != automaton.backgroundAt(1);
        return flashes ? !backgroundAlive : backgroundAlive;
    }

    public boolean isAlive(Point cell) {
        return tree().contains(cell.x(), cell.y());
    }

    public int stateAt(Point cell) {
        return cells.stateAt(cell.x(), cell.y());
    }

    /** The live cells, in no promised order. They are all held in memory, so check the population first. */
    public Stream<Point> liveCells() {
        Stream.Builder<Point> live = Stream.builder();
        tree().forEachCell((x, y) -> live.add(new Point(x, y)));
        return live.build();
    }

    /** Visits each live cell, in no promised order, without holding them in memory. */
    public void forEachCell(CellVisitor visitor) {
        tree().forEachCell(visitor::visit);
    }

    public BigInteger population() {
        return tree().population();
    }

    /** The population, or {@link Long#MAX_VALUE} if it is larger than that. */
    public long populationAsLong() {
        return tree().root().population();
    }

    public boolean isEmpty() {
        return tree().isEmpty();
    }

    /** The box round the live cells, if there are any. */
    public Optional<Box> bounds() {
        return Box.around(tree());
    }

    public Edges edges() {
        return edges;
    }

    /**
     * The two-state rule.
     *
     * @throws IllegalArgumentException with a message for the user, if the board has another kind of automaton
     */
    public Rule rule() {
        if (automaton instanceof Rule rule) {
            return rule;
        }
        throw new RefusalException("this needs a two-state rule like B3/S23, and the rule is " + automaton);
    }

    public Automaton automaton() {
        return automaton;
    }

    /**
     * The board without its trails, marks and walls: the cells in odd states, under the {@linkplain Automaton#baseRule
     * base rule}. If there is no base rule, it is this board.
     */
    public Board living() {
        return automaton instanceof Rule
                ? this
                : automaton
                        .baseRule()
                        .map(rule -> new Board(BitPlanes.of(cells.plane(0)), edges, rule, backgroundAlive))
                        .orElse(this);
    }

    /** The cells of each state that occurs, except state 0, as boards under Conway's rule. */
    public SortedMap<Integer, Board> cellsByState() {
        SortedMap<Integer, Board> boards = new TreeMap<>();
        cells.byState().forEach((state, tree) -> boards.put(state, twoStateBoard(tree)));
        return boards;
    }

    /** The cells whose state has this bit set, as a board under Conway's rule. This takes no time. */
    public Board bitPlane(int bit) {
        return twoStateBoard(cells.plane(bit));
    }

    private Board twoStateBoard(Quadtree tree) {
        return new Board(BitPlanes.of(tree), edges, Rule.LIFE, false);
    }

    /** Whether the background is alive, which takes a rule with B0. */
    public boolean isBackgroundAlive() {
        return backgroundAlive;
    }

    /** This board with one cell alive or dead. A place beyond the edges is left alone. */
    public Board with(Point cell, boolean alive) {
        return withState(cell, alive ? 1 : 0);
    }

    /** This board with one cell in a state. A place beyond the edges is left alone. */
    public Board withState(Point cell, int state) {
        return withState(new Box(cell.x(), cell.y(), 1, 1).toTree(), state);
    }

    /** This board with every cell that is alive on the other board in a state. */
    public Board withState(Board area, int state) {
        return withState(area.tree(), state);
    }

    private Board withState(Quadtree area, int state) {
        return Objects.checkIndex(state, automaton.states()) == 0
                ? mapped(plane -> plane.minus(area))
                : withCells(cells.under(BitPlanes.of(area, state)));
    }

    /** This board with the cells that the planes give, lowest bit first. Every state must be one that the rule has. */
    public Board withBitPlanes(List<Board> planes) {
        return withCells(BitPlanes.of(planes.size(), bit -> planes.get(bit).tree()));
    }

    /** This board with only the live cells that are inside the box. */
    public Board cropped(Box box) {
        return mapped(plane -> plane.intersection(partOnBoard(box)));
    }

    /** This board with every cell inside the box dead. */
    public Board erased(Box box) {
        return withState(partOnBoard(box), 0);
    }

    /** This board with every cell inside the box alive. */
    public Board filled(Box box) {
        return withState(partOnBoard(box), 1);
    }

    /** This board with no live cells. */
    public Board cleared() {
        return withTree(Quadtree.EMPTY);
    }

    /** This board's rule and edges, with the other board's cells. */
    public Board withCellsOf(Board other) {
        return withCells(other.cellsUnder(automaton));
    }

    /** This board with the cells that are alive on either board. Where both are, the other board gives the state. */
    public Board union(Board other) {
        return withCells(cells.under(other.cellsUnder(automaton)));
    }

    /** This board with the cells that are alive on both boards. */
    public Board intersection(Board other) {
        return mapped(plane -> plane.intersection(other.tree()));
    }

    /** This board without the cells that are alive on the other. */
    public Board minus(Board other) {
        return withState(other, 0);
    }

    /** This board with the cells that are alive on exactly one of the two boards. */
    public Board xor(Board other) {
        return withCells(cells.xor(other.cellsUnder(automaton)));
    }

    /** This board with the other board's live cells added, each moved by (dx, dy). */
    public Board pasted(Board other, long dx, long dy) {
        return withCells(cells.under(other.cellsUnder(automaton).map(plane -> plane.translated(dx, dy))));
    }

    /** This board with each cell (x, y) moved to (-x, y). */
    public Board flippedLeftRight() {
        return mapped(plane -> plane.reflected(Reflection.LEFT_RIGHT).translated(1, 0));
    }

    /** This board with each cell (x, y) moved to (x, -y). */
    public Board flippedTopBottom() {
        return mapped(plane -> plane.reflected(Reflection.TOP_BOTTOM).translated(0, 1));
    }

    /** This board turned a quarter clockwise about the origin: each cell (x, y) moves to (-y, x). */
    public Board rotatedClockwise() {
        return mapped(plane -> plane.reflected(Reflection.DIAGONAL)
                .reflected(Reflection.LEFT_RIGHT)
                .translated(1, 0));
    }

    /** This board turned a quarter anticlockwise about the origin: each cell (x, y) moves to (y, -x). */
    public Board rotatedAnticlockwise() {
        return mapped(plane -> plane.reflected(Reflection.DIAGONAL)
                .reflected(Reflection.TOP_BOTTOM)
                .translated(0, 1));
    }

    private Quadtree partOnBoard(Box box) {
        return box.intersection(edges.box()).map(Box::toTree).orElse(Quadtree.EMPTY);
    }

    /** This board with the box refilled, each cell being alive with a probability from 0 to 1. */
    public Board withRandom(Box box, double density, RandomGenerator random) {
        return box.intersection(edges.box())
                .map(area -> erased(area).withState(RandomFill.fill(area, density, random), 1))
                .orElse(this);
    }

    /** The same cells within other edges, {@linkplain Automaton#adjusted adjusted} to the rule. Cells beyond are dropped. */
    public Board withEdges(Edges newEdges) {
        return new Board(BitPlanes.EMPTY, automaton.adjusted(newEdges), automaton, backgroundAlive).withCells(cells);
    }

    /** The same cells under another rule, with the background that it has at generation 0. */
    public Board withRule(Rule newRule) {
        return withAutomaton(newRule);
    }

    /**
     * Like {@link #withRule}, for any automaton. A cell in a state that it lacks dies, except that a marked {@linkplain
     * #living living} cell gets state 1. The edges are {@linkplain Automaton#adjusted adjusted} to it.
     */
    public Board withAutomaton(Automaton other) {
        return new Board(BitPlanes.EMPTY, other.adjusted(edges), other, other.backgroundAt(0)).withCellsOf(this);
    }

    private BitPlanes cellsUnder(Automaton other) {
        if (automaton.states() <= other.states()) {
            return cells;
        }
        BitPlanes kept = cells.below(other.states());
        return automaton.baseRule().isPresent() ? BitPlanes.of(cells.plane(0)).under(kept) : kept;
    }

    /** This board with every cell moved. Cells that pass the edges are dropped. */
    public Board translated(long dx, long dy) {
        return mapped(plane -> plane.translated(dx, dy));
    }

    /** Whether the same cells are alive on both boards, in the same states, whatever their rules and edges. */
    public boolean hasSameCells(Board other) {
        return cells.equals(other.cells);
    }

    /** A 64-bit hash of the live cells, their positions and the background. It may differ between releases. */
    public long fingerprint() {
        return backgroundAlive ? ~cells.hash() : cells.hash();
    }

    /** About how much memory the cells take. */
    public long estimatedBytes() {
        return cells.bytesBeyond(BitPlanes.EMPTY);
    }

    /** About how much more memory this board takes if the other is kept anyway. Boards share their unchanged parts. */
    public long estimatedBytesBeyond(Board kept) {
        return cells.bytesBeyond(kept.cells);
    }

    Board withBackgroundOf(long generation) {
        boolean alive = automaton.backgroundAt(generation);
        return alive == backgroundAlive ? this : new Board(cells, edges, automaton, alive);
    }

    /** The live cells. Prefer the other methods: the tree's type is not exported. */
    @SuppressWarnings("exports")
    public Quadtree tree() {
        return cells.occupied();
    }

    /** This board with other cells, less those beyond the edges. Prefer {@link #withCellsOf}. */
    @SuppressWarnings("exports")
    public Board withTree(Quadtree tree) {
        return withCells(BitPlanes.of(tree));
    }

    private Board mapped(UnaryOperator<Quadtree> change) {
        return withCells(cells.map(change));
    }

    private Board withCells(BitPlanes newCells) {
        Box grid = edges.box();
        boolean fits = edges.isInfinite()
                || Box.around(newCells.occupied()).map(grid::contains).orElse(true);
        BitPlanes kept = fits ? newCells : newCells.map(plane -> plane.intersection(grid.toTree()));
        return new Board(kept, edges, automaton, backgroundAlive);
    }

    /** Rows of states, such as 0 and 1: the whole board if it is finite, and otherwise the box round its live cells. */
    public int[][] toRows() {
        return AsciiBoards.toRows(this);
    }

    /** The cells of {@link #toRows()} as lines of {@code .} for state 0 and {@code O} for any other. */
    public String toPicture() {
        return AsciiBoards.toPicture(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && edges.equals(board.edges)
                && automaton.equals(board.automaton)
                && backgroundAlive == board.backgroundAlive
                && cells.equals(board.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cells, edges, automaton, backgroundAlive);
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

    /** Collects live cells into a board. Adding a cell twice in the same state does no harm. */
    public static final class Builder {

        private final BitPlanesBuilder planes = new BitPlanesBuilder();

        private Builder() {}

        public Builder add(long x, long y) {
            return addRun(x, y, 1);
        }

        public Builder add(long x, long y, int state) {
            return addRun(x, y, 1, state);
        }

        /** Adds {@code length} cells, from (x, y) rightwards. */
        public Builder addRun(long x, long y, long length) {
            planes.lowest().addRun(x, y, length);
            return this;
        }

        /** Adds {@code length} cells in a state, from (x, y) rightwards. */
        public Builder addRun(long x, long y, long length, int state) {
            planes.addRun(x, y, length, Objects.checkIndex(state, MAX_STATES));
            return this;
        }

        /** Adds the cell (x + i, y) for each bit i that is set. */
        public Builder addBits(long x, long y, long bits) {
            planes.lowest().addBits(x, y, bits);
            return this;
        }

        /** The cells, which must all be in state 1, as an infinite board under Conway's rule. The builder is empty afterwards. */
        public Board build() {
            return build(Rule.LIFE, Edges.INFINITE);
        }

        /**
         * The cells that are within the edges, as a board under an automaton. The builder is empty afterwards.
         *
         * @throws IllegalArgumentException if a cell is in a state that the automaton lacks
         */
        public Board build(Automaton automaton, Edges edges) {
            BitPlanes cells = planes.build();
            if (cells.count() > 1 && !cells.atLeast(automaton.states()).isEmpty()) {
                throw new RefusalException("a cell is in a state that " + automaton + " does not have");
            }
            return empty(edges).withAutomaton(automaton).withCells(cells);
        }
    }
}
