package life.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import life.core.tree.Quadtree;
import life.core.tree.QuadtreeBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Which object each island of a board belongs to. An object that is seen later in the run gets the islands on which it
 * would have stood, if it fits them exactly. It may swallow smaller objects, as a shuttle does its blocks.
 */
final class IslandAssignment {

    private final PointIndex cells;
    private final long generation;
    private final SparseStepper stepper;
    private final UnionFind islands;

    /** Both are indexed by the cell that stands for an island. */
    private final int[] sizes;

    private final @Nullable PlacedObject[] owners;

    private int unassigned;

    IslandAssignment(PointIndex cells, long generation, SparseStepper stepper, WorkBudget budget) {
        this.cells = cells;
        this.generation = generation;
        this.stepper = stepper;
        this.islands = ConnectedComponents.of(cells, stepper.topology(), budget);
        this.sizes = new int[cells.size()];
        this.owners = new PlacedObject[cells.size()];
        this.unassigned = cells.size();
        IntStream.range(0, cells.size()).forEach(cell -> sizes[islands.find(cell)]++);
    }

    /** Gives a body its islands, if it has a right to them, and says whether that changed anything. */
    boolean assign(PlacedObject object) {
        int population = object.at(generation).population();
        int[] covered = islandsUnder(object);
        if (Arrays.stream(covered).map(island -> sizes[island]).sum() != population) {
            return false;
        }
        List<PlacedObject> previousOwners = owners(Arrays.stream(covered));
        int free = Arrays.stream(covered)
                .filter(island -> owners[island] == null)
                .map(island -> sizes[island])
                .sum();
        boolean coversPreviousOwners = free + PlacedObject.population(previousOwners, generation) == population;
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

    List<PlacedObject> objects() {
        return owners(IntStream.range(0, owners.length));
    }

    Quadtree unassignedCells() {
        QuadtreeBuilder tree = new QuadtreeBuilder();
        IntStream.range(0, cells.size())
                .filter(cell -> owners[islands.find(cell)] == null)
                .forEach(cell -> tree.add(cells.x(cell), cells.y(cell)));
        return tree.build();
    }

    /** The islands that a body stands on, or none if any of its cells is not alive. */
    private int[] islandsUnder(PlacedObject object) {
        PointIndex under = stepper.cellsOf(List.of(object), generation);
        int[] numbers = IntStream.range(0, under.size())
                .map(cell -> cells.indexOf(under.get(cell)))
                .filter(number -> number != PointIndex.ABSENT)
                .toArray();
        return numbers.length == object.at(generation).population()
                ? Arrays.stream(numbers).map(islands::find).distinct().toArray()
                : new int[0];
    }

    private List<PlacedObject> owners(IntStream someIslands) {
        return someIslands
                .mapToObj(island -> owners[island])
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
