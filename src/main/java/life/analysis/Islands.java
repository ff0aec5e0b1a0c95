package life.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import life.core.Point;

/** Cells, sorted into islands: those that touch by a side or a corner are on the same one. */
final class Islands {

    private Islands() {}

    /** The cells' numbers, with a set for each island. */
    static Partition of(Places cells, Surface surface, Effort effort) {
        Partition islands = new Partition(cells.size());
        for (int cell = 0; cell < cells.size(); cell++) {
            effort.spend(1);
            for (int neighbour : Neighbourhoods.cellsRound(cells.x(cell), cells.y(cell), cells, surface)) {
                if (neighbour != Places.ABSENT) {
                    islands.merge(cell, neighbour);
                }
            }
        }
        return islands;
    }

    /** The cells, with a list for each label that they bear. */
    static List<List<Point>> sorted(Places cells, IntUnaryOperator labelOfCell, Effort effort) {
        Map<Integer, List<Point>> lists = new LinkedHashMap<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            effort.spend(1);
            lists.computeIfAbsent(labelOfCell.applyAsInt(cell), label -> new ArrayList<>())
                    .add(cells.get(cell));
        }
        return List.copyOf(lists.values());
    }
}
