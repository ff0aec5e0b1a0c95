package life.core;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.core.tools.AsciiBoards;
import life.core.tree.BitPlanes;
import life.core.tree.Quadtree;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board: its cells, its edges and its rule. Every change gives a new board, without the cells that would
 * lie beyond its edges. A cell beyond ±2<sup>62</sup> causes an {@link ArithmeticException}.
 *
 * <p>A cell is <em>occupied</em> if its state is not 0, and <em>alive</em> if it is occupied by more than a trail, a
 * mark or a wall. The two differ only under History and Super rules.
 */
public final class Board {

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

    /** The next generation. This is the definition of the game, and the engines are faster ways to the same board. */
    public Board next() {
        Automaton current = automaton.against(backgroundAlive); // Under Conway's rule, this is just the rule.
        BoardBuilder next = new BoardBuilder();
        if (current instanceof Rule rule) {
            cellsThatMayLive()
                    .filter(cell -> Cell.prognosis(rule, MooreNeighbourhood.of(this, cell))
                            .isAlive())
                    .forEach(cell -> next.add(cell.x(), cell.y()));
        } else {
            cellsThatMayLive()
                    .forEach(cell -> next.add(cell.x(), cell.y(), current.nextState(new BoardNeighbours(this, cell))));
        }
        boolean nextBackground = automaton.flashes() ? !backgroundAlive : backgroundAlive;
        return new Board(next.buildPlanes(), edges, automaton, nextBackground);
    }

    /** The occupied cells and their neighbours, or every cell if the rule fills empty space. */
    private Stream<Point> cellsThatMayLive() {
        return (automaton.fillsEmptySpace() ? filled(edges.box()) : this)
                .occupiedCells()
                .flatMap(cell -> cell.within(automaton.range()).stream())
                .distinct()
                .flatMap(place -> edges.locate(place).stream());
    }

    /** An empty board under Conway's rule. */
    public static Board empty(Edges edges) {
        return new Board(BitPlanes.EMPTY, edges, Rule.LIFE, false);
    }

    /** A board with walls, under Conway's rule, from rows of 0 and 1. The top-left cell is (0, 0). */
    public static Board fromRows(int[]... rows) {
        return AsciiBoards.fromRows(rows);
    }

    /** An infinite board under Conway's rule, from lines of {@code .} and {@code O}. The top-left cell is (0, 0). */
    public static Board fromPicture(String picture) {
        return AsciiBoards.fromPicture(picture);
    }

    public Edges edges() {
        return edges;
    }

    public Automaton automaton() {
        return automaton;
    }

    /** Whether empty space has come to life, as under a rule with B0. The board holds the cells that differ from it. */
    public boolean isBackgroundAlive() {
        return backgroundAlive;
    }

    public boolean isAlive(Point cell) {
        return automaton.isAlive(stateAt(cell));
    }

    public int stateAt(Point cell) {
        return cells.stateAt(cell.x(), cell.y());
    }

    /** The occupied cells, in no promised order. They are all held in memory, so check the population first. */
    public Stream<Point> occupiedCells() {
        Stream.Builder<Point> occupied = Stream.builder();
        forEachCell((x, y) -> occupied.add(new Point(x, y)));
        return occupied.build();
    }

    /** Visits each occupied cell, in no promised order, without holding them in memory. */
    public void forEachCell(CellVisitor visitor) {
        cells.occupied().forEachCell(visitor);
    }

    /** The number of occupied cells. */
    public BigInteger population() {
        return cells.occupied().population();
    }

    /** The population, or {@link Long#MAX_VALUE} if it is larger than that. */
    public long populationAsLong() {
        return cells.occupied().root().population();
    }

    public boolean isEmpty() {
        return cells.occupied().isEmpty();
    }

    /** The box round the occupied cells, if there are any. */
    public Optional<Box> bounds() {
        return cells.occupied().bounds();
    }

    /** The live cells alone, under the {@linkplain Automaton#baseRule base rule}. Without one, it is this board. */
    public Board living() {
        Optional<Rule> base = automaton.baseRule().filter(rule -> !rule.equals(automaton));
        return base.map(rule -> new Board(cells.oddStates(), edges, rule, backgroundAlive))
                .orElse(this);
    }

    /** The cells of each state that occurs, except state 0, as boards under Conway's rule. */
    public SortedMap<Integer, Board> cellsByState() {
        return cells.byState(empty(edges)::withPlanes);
    }

    /** This board with one cell alive or dead. A cell beyond the edges causes an {@link IllegalArgumentException}. */
    public Board with(Point cell, boolean alive) {
        return withState(cell, alive ? 1 : 0);
    }

    /** This board with one cell in a state. A cell beyond the edges causes an {@link IllegalArgumentException}. */
    public Board withState(Point cell, int state) {
        edges.requireOnBoard(cell);
        return withState(new BoardBuilder().add(cell.x(), cell.y()).build(), state);
    }

    /** This board with a state in every cell that is occupied on the other board. */
    public Board withState(Board area, int state) {
        return withState(area.cells.occupied(), state);
    }

    private Board withState(Quadtree area, int state) {
        return withPlanes(cells.withState(area, Objects.checkIndex(state, automaton.states())));
    }

    /** This board with every cell inside the box alive. */
    public Board filled(Box box) {
        return withState(Quadtree.of(box), 1);
    }

    /** This board with every cell inside the box empty. */
    public Board erased(Box box) {
        return withState(Quadtree.of(box), 0);
    }

    /** This board with every cell outside the box empty. */
    public Board cropped(Box box) {
        return withPlanes(cells.within(box));
    }

    public Board cleared() {
        return withPlanes(BitPlanes.EMPTY);
    }

    /** This board with the cells that are occupied on either board. Where both are, the other board gives the state. */
    public Board union(Board other) {
        return pasted(other, 0, 0);
    }

    /** The {@link #union} with another board, whose cells are moved first. */
    public Board pasted(Board other, long dx, long dy) {
        return withPlanes(cells.under(other.cellsUnder(automaton).map(plane -> plane.translated(dx, dy))));
    }

    /** This board with only the cells that are occupied on the other too. */
    public Board intersection(Board other) {
        return withPlanes(cells.map(plane -> plane.intersection(other.cells.occupied())));
    }

    /** This board without the cells that are occupied on the other. */
    public Board minus(Board other) {
        return withState(other, 0);
    }

    /** This board with the cells that are occupied on exactly one of the two boards. */
    public Board xor(Board other) {
        return withPlanes(cells.xor(other.cellsUnder(automaton)));
    }

    public Board translated(long dx, long dy) {
        return withPlanes(cells.map(plane -> plane.translated(dx, dy)));
    }

    /** These cells on the infinite plane, moved so that the top-left corner of their bounds is (0, 0). */
    public Board atOrigin() {
        Box box = bounds().orElse(new Box(0, 0, 1, 1));
        return withEdges(Edges.INFINITE).translated(-box.x(), -box.y());
    }

    /** This board rotated or reflected about the cell (0, 0). */
    public Board oriented(Orientation orientation) {
        return withPlanes(cells.map(plane -> plane.oriented(orientation)));
    }

    /** This board's rule and edges, with the other board's cells. */
    public Board withCellsOf(Board other) {
        return withPlanes(other.cellsUnder(automaton));
    }

    /** The same cells within other edges. If this board's top-left cell is (0, 0), so is the new board's. */
    public Board withEdges(Edges other) {
        Edges adjusted = automaton.adjusted(edges.isCentred() ? other : other.fromOrigin());
        return new Board(BitPlanes.EMPTY, adjusted, automaton, backgroundAlive).withPlanes(cells);
    }

    /** The same cells under another rule, with the background that it has at generation 0. */
    public Board withAutomaton(Automaton other) {
        return new Board(BitPlanes.EMPTY, other.adjusted(edges), other, other.backgroundAt(0)).withCellsOf(this);
    }

    /** A cell in a state that the other automaton lacks is emptied, except that a marked live cell gets state 1. */
    private BitPlanes cellsUnder(Automaton other) {
        if (automaton.states() <= other.states()) {
            return cells;
        }
        BitPlanes kept = cells.below(other.states());
        return automaton.baseRule().isPresent() ? cells.oddStates().under(kept) : kept;
    }

    Board withBackground(boolean alive) {
        return alive == backgroundAlive ? this : new Board(cells, edges, automaton, alive);
    }

    /** The cells as quadtrees, for the engines, painters and file formats. Other modules cannot use the type. */
    @SuppressWarnings("exports")
    public BitPlanes planes() {
        return cells;
    }

    /** The reverse of {@link #planes}. Every state must be one that the rule has. */
    @SuppressWarnings("exports")
    public Board withPlanes(BitPlanes planes) {
        return new Board(edges.isInfinite() ? planes : planes.within(edges.box()), edges, automaton, backgroundAlive);
    }

    /** Rows of states, such as 0 and 1: the whole board if it is finite, and otherwise its {@link #bounds}. */
    public int[][] toRows() {
        return AsciiBoards.toRows(this);
    }

    /** The cells of {@link #toRows()} as lines of {@code .} for state 0 and {@code O} for any other. */
    public String toPicture() {
        return AsciiBoards.toPicture(this);
    }

    /** Whether every cell has the same state on both boards, whatever their rules and edges. */
    public boolean hasSameCells(Board other) {
        return cells.equals(other.cells);
    }

    /** A 64-bit hash of the cells and the background. It may differ between releases. */
    public long fingerprint() {
        return backgroundAlive ? ~cells.hash() : cells.hash();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && edges.equals(board.edges)
                && automaton.equals(board.automaton)
                && backgroundAlive == board.backgroundAlive
                && hasSameCells(board);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint());
    }

    @Override
    public String toString() {
        return AsciiBoards.describe(this);
    }
}
