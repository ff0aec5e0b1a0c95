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
final class Claims {

    private final Places cells;
    private final long generation;
    private final World world;
    private final Partition islands;

    /** Both are indexed by the cell that stands for an island. */
    private final int[] sizes;

    private final @Nullable Body[] owners;

    private int unclaimed;

    Claims(Places cells, long generation, World world, Effort effort) {
        this.cells = cells;
        this.generation = generation;
        this.world = world;
        this.islands = Islands.of(cells, world.surface(), effort);
        this.sizes = new int[cells.size()];
        this.owners = new Body[cells.size()];
        this.unclaimed = cells.size();
        IntStream.range(0, cells.size()).forEach(cell -> sizes[islands.find(cell)]++);
    }

    /** Gives a body its islands, if it has a right to them, and says whether that changed anything. */
    boolean grant(Body body) {
        int population = body.at(generation).population();
        int[] covered = islandsUnder(body);
        if (Arrays.stream(covered).map(island -> sizes[island]).sum() != population) {
            return false;
        }
        List<Body> rivals = owners(Arrays.stream(covered));
        int free = Arrays.stream(covered)
                .filter(island -> owners[island] == null)
                .map(island -> sizes[island])
                .sum();
        boolean swallowsRivals = free + Body.population(rivals, generation) == population;
        if (!swallowsRivals || (free == 0 && rivals.size() == 1)) {
            return false;
        }
        Arrays.stream(covered).forEach(island -> owners[island] = body);
        unclaimed -= free;
        return true;
    }

    boolean coverEverything() {
        return unclaimed == 0;
    }

    List<Body> bodies() {
        return owners(IntStream.range(0, owners.length));
    }

    Quadtree unclaimedCells() {
        QuadtreeBuilder tree = new QuadtreeBuilder();
        IntStream.range(0, cells.size())
                .filter(cell -> owners[islands.find(cell)] == null)
                .forEach(cell -> tree.add(cells.x(cell), cells.y(cell)));
        return tree.build();
    }

    /** The islands that a body stands on, or none if any of its cells is not alive. */
    private int[] islandsUnder(Body body) {
        Places under = world.cellsOf(List.of(body), generation);
        int[] numbers = IntStream.range(0, under.size())
                .map(cell -> cells.numberOf(under.get(cell)))
                .filter(number -> number != Places.ABSENT)
                .toArray();
        return numbers.length == body.at(generation).population()
                ? Arrays.stream(numbers).map(islands::find).distinct().toArray()
                : new int[0];
    }

    private List<Body> owners(IntStream someIslands) {
        return someIslands
                .mapToObj(island -> owners[island])
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
