package life.analysis.objects;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import life.core.Board;
import life.core.BoardBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Records which object owns each island of a board. Objects are recognised at a later generation and extrapolated back.
 * An object gets the islands under it if it covers them exactly. It may take over whole smaller objects, as a queen bee
 * shuttle does its two blocks.
 */
final class IslandAssignment {

    private final PointIndex cells;
    private final long generation;
    private final SparseStepper stepper;
    private final UnionFind islands;

    /** The population of each island. This and {@code owners} are indexed by the representative cell of the island. */
    private final int[] sizes;

    private final @Nullable PeriodicObject[] owners;

    private int unassigned;

    IslandAssignment(PointIndex cells, long generation, SparseStepper stepper, WorkBudget budget) {
        this.cells = cells;
        this.generation = generation;
        this.stepper = stepper;
        this.islands = NeighbourMap.islandsOf(cells, stepper.topology(), budget);
        this.sizes = new int[cells.size()];
        this.owners = new PeriodicObject[cells.size()];
        this.unassigned = cells.size();
        IntStream.range(0, cells.size()).forEach(cell -> sizes[islands.find(cell)]++);
    }

    /** Assigns the islands under an object to it if it covers them exactly, and returns whether anything changed. */
    boolean assign(PeriodicObject object) {
        int population = object.at(generation).size();
        int[] covered = islandsUnder(object);
        if (Arrays.stream(covered).map(island -> sizes[island]).sum() != population) {
            return false;
        }
        List<PeriodicObject> previousOwners = owners(Arrays.stream(covered));
        int free = Arrays.stream(covered)
                .filter(island -> owners[island] == null)
                .map(island -> sizes[island])
                .sum();
        boolean coversPreviousOwners = free + PeriodicObject.population(previousOwners, generation) == population;
        if (!coversPreviousOwners || (free == 0 && previousOwners.size() == 1)) {
            return false;
        }
        Arrays.stream(covered).forEach(island -> owners[island] = object);
        unassigned -= free;
        return true;
    }

    boolean isComplete() {
        return unassigned == 0;
    }

    List<PeriodicObject> objects() {
        return owners(IntStream.range(0, owners.length));
    }

    Board unassignedCells() {
        BoardBuilder board = new BoardBuilder();
        IntStream.range(0, cells.size())
                .filter(cell -> owners[islands.find(cell)] == null)
                .forEach(cell -> board.add(cells.x(cell), cells.y(cell)));
        return board.build();
    }

    /** The islands under an object, or none if any of its cells is dead on the board. */
    private int[] islandsUnder(PeriodicObject object) {
        PointIndex under = object.cellsOn(stepper.topology(), generation);
        int[] indices = IntStream.range(0, under.size())
                .map(cell -> cells.indexOf(under.get(cell)))
                .filter(index -> index != PointIndex.ABSENT)
                .toArray();
        return indices.length == object.at(generation).size()
                ? Arrays.stream(indices).map(islands::find).distinct().toArray()
                : new int[0];
    }

    private List<PeriodicObject> owners(IntStream someIslands) {
        return someIslands
                .mapToObj(island -> owners[island])
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
