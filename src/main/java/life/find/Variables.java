package life.find;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Point;
import life.find.solver.Formula;

/** The {@link Formula} variable of each cell in one generation. A cell that has none is dead. */
final class Variables {
    private final Map<Point, Integer> byCell = new LinkedHashMap<>();

    /** The live cells of a board, as constants. */
    static Variables of(Board board) {
        Variables known = new Variables();
        board.occupiedCells().forEach(cell -> known.put(cell, Formula.ALIVE));
        return known;
    }

    /** The cells of a box, in reading order. */
    static List<Point> cellsOf(Box box) {
        return LongStream.range(0, box.width() * box.height())
                .mapToObj(i -> new Point(box.x() + i % box.width(), box.y() + i / box.width()))
                .toList();
    }

    void put(Point cell, int variable) {
        if (variable != Formula.DEAD) {
            byCell.put(cell, variable);
        }
    }

    int at(Point cell) {
        return byCell.getOrDefault(cell, Formula.DEAD);
    }

    /** The cells that may be alive. */
    Set<Point> cells() {
        return byCell.keySet();
    }

    /** The cells that may be alive, and their neighbours. */
    Set<Point> reach() {
        Set<Point> reach = new LinkedHashSet<>();
        cells().forEach(cell -> reach.addAll(cell.within(1)));
        return reach;
    }

    int[] neighbourhood(Point cell) {
        int[] variables = new int[9];
        Arrays.setAll(variables, i -> at(cell.plus(i % 3 - 1, i / 3 - 1)));
        return variables;
    }

    Variables translated(long dx, long dy) {
        Variables moved = new Variables();
        byCell.forEach((cell, variable) -> moved.put(cell.plus(dx, dy), variable));
        return moved;
    }

    /** A clause's literals, which say that one of the cells that pass a test is alive. */
    int[] anyAlive(Predicate<Point> test) {
        return cells().stream()
                .filter(test)
                .mapToInt(cell -> Formula.alive(at(cell)))
                .toArray();
    }

    /** Requires the rule to take this generation to the next, in the cells that pass a test. */
    void leadTo(Variables next, Formula formula, boolean backgroundAlive, Predicate<Point> test) {
        Set<Point> cells = reach();
        cells.addAll(next.cells());
        cells.stream()
                .filter(test)
                .forEach(cell -> formula.addTransition(neighbourhood(cell), next.at(cell), backgroundAlive));
    }

    Board board(BitSet alive) {
        BoardBuilder board = new BoardBuilder();
        cells().stream().filter(cell -> alive.get(at(cell))).forEach(cell -> board.add(cell.x(), cell.y()));
        return board.build();
    }
}
