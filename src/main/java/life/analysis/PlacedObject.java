package life.analysis;

import java.util.List;
import life.core.Box;

/** One object on a board: an orbit, which objects of the same shape share, moved to its place on the plane. */
record PlacedObject(PeriodicObject periodic, long x, long y) {

    static long population(List<PlacedObject> objects, long generation) {
        long population = 0;
        for (PlacedObject object : objects) {
            population += object.periodic.at(generation).population();
        }
        return population;
    }

    /** The generations after which all the bodies have their shapes again. */
    static long commonPeriod(List<PlacedObject> objects) {
        return objects.stream().mapToLong(PlacedObject::period).distinct().reduce(1, Periods::lcm);
    }

    CellList at(long generation) {
        return periodic.at(generation).translated(x, y);
    }

    Box boundsDuring(long from, long generations) {
        return periodic.boundsDuring(from, generations).translated(x, y);
    }

    long period() {
        return periodic.cycle().period();
    }

    Cycle velocity() {
        return periodic.cycle().velocity();
    }

    PlacedObject translated(long dx, long dy) {
        return new PlacedObject(periodic, x + dx, y + dy);
    }
}
