package life.analysis.objects;

import java.util.List;
import life.analysis.cells.CellList;
import life.analysis.cells.PointIndex;
import life.analysis.cells.Topology;
import life.core.Box;

/** One object on a board: a {@link PeriodicObject}, which all objects of its shape share, moved by (x, y). */
public record PlacedObject(PeriodicObject periodic, long x, long y) {

    public static long population(List<PlacedObject> objects, long generation) {
        long population = 0;
        for (PlacedObject object : objects) {
            population += object.periodic.at(generation).population();
        }
        return population;
    }

    /** The least common multiple of the objects' periods. */
    static long commonPeriod(List<PlacedObject> objects) {
        return objects.stream().mapToLong(PlacedObject::period).distinct().reduce(1, Periods::lcm);
    }

    /** The cells of the board that the objects occupy at a generation. Cells beyond a wall are left out. */
    public static PointIndex cellsOf(List<PlacedObject> objects, long generation, Topology topology) {
        PointIndex cells = new PointIndex(objects.size());
        for (PlacedObject object : objects) {
            CellList phase = object.at(generation);
            for (int i = 0; i < phase.population(); i++) {
                topology.fold(phase.cell(i)).ifPresent(cell -> cells.add(cell.x(), cell.y()));
            }
        }
        return cells;
    }

    public CellList at(long generation) {
        return periodic.at(generation).translated(x, y);
    }

    Box boundsDuring(long from, long generations) {
        return periodic.boundsDuring(from, generations).translated(x, y);
    }

    public long period() {
        return periodic.cycle().period();
    }

    public Cycle velocity() {
        return periodic.cycle().velocity();
    }

    public PlacedObject translated(long dx, long dy) {
        return new PlacedObject(periodic, x + dx, y + dy);
    }
}
