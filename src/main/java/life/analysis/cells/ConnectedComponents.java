package life.analysis.cells;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import life.core.Point;

/** Splits live cells into islands: connected components, in which cells touch at a side or a corner. */
public final class ConnectedComponents {

    private ConnectedComponents() {}

    /** The cells' indices, with one set for each island. */
    public static UnionFind of(PointIndex cells, Topology topology, WorkBudget budget) {
        UnionFind islands = new UnionFind(cells.size());
        for (int cell = 0; cell < cells.size(); cell++) {
            budget.spend(1);
            for (int neighbour : NeighbourMap.liveCellsAround(cells.x(cell), cells.y(cell), cells, topology)) {
                if (neighbour != PointIndex.ABSENT) {
                    islands.merge(cell, neighbour);
                }
            }
        }
        return islands;
    }

    /** The cells, with one list for each label. */
    public static List<List<Point>> groupedBy(PointIndex cells, IntUnaryOperator labelOfCell, WorkBudget budget) {
        Map<Integer, List<Point>> lists = new LinkedHashMap<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            budget.spend(1);
            lists.computeIfAbsent(labelOfCell.applyAsInt(cell), label -> new ArrayList<>())
                    .add(cells.get(cell));
        }
        return List.copyOf(lists.values());
    }
}
