package life.find.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.rule.Rule;
import life.engine.tile.kernel.FastestKernel;
import life.engine.tile.kernel.RowKernelPair;
import life.format.Apgcode;

/**
 * Every collision of two or three gliders, within limits of space and time.
 *
 * <p>Cells <i>touch</i> if they share a neighbour, and they cannot affect each other before that. Generation 0 is when
 * two gliders from different directions first touch. A third is added wherever it first touches what those two have
 * become, at generation 0 or later, so the generations before that are run only once.
 */
public final class Collisions {
    /** The last generation at which the third glider arrives. */
    public static final int LAST_ARRIVAL = 64;

    /** How long a collision is followed after the last glider arrives. */
    public static final int DURATION = 300;

    /** A collision is followed while it is at most this many cells from where it began, and often a little further. */
    public static final int RADIUS = 20;

    /** How long before generation 0 the gliders are shown. */
    public static final int LEAD = 12;

    /** Gliders that are clear of each other for this long are past all the places where their paths cross. */
    private static final int APPROACH = 256;

    private final Rule rule;
    private final FastestKernel<RowKernelPair> kernels;

    /** Gliders at generation 0, and from then on their cells and the cells that touch those. */
    private record Scene(List<FlyingGlider> gliders, List<Field> fields, List<Field> surroundings) {}

    /** A glider at the generation when it first touches a scene. */
    private record Arrival(Scene scene, FlyingGlider glider, int generation) {
        Field field() {
            return scene.fields.get(generation).with(glider);
        }

        /** All the gliders, as they would be at a generation if nothing had hit them. */
        List<FlyingGlider> glidersAt(int time) {
            return Stream.concat(scene.gliders.stream(), Stream.of(glider.after(-generation)))
                    .map(each -> each.after(time))
                    .toList();
        }
    }

    /** The rule must be one that a glider {@linkplain FlyingGlider#fliesUnder flies under}. */
    public Collisions(Rule rule) {
        this.rule = rule;
        this.kernels = RowKernelPair.fastest(rule);
    }

    /**
     * The first collision that leaves one of the shapes and passes a test. Those whose third glider arrives early come first.
     *
     * @return the gliders, at least {@link #LEAD} generations before the first two touch
     */
    public Optional<Board> find(int gliders, Collection<Board> shapes, Predicate<Board> test, CancellationToken token) {
        Set<List<Long>> wanted = shapes.stream()
                .filter(shape ->
                        shape.bounds().stream().allMatch(box -> Math.max(box.width(), box.height()) <= Field.SIZE))
                .map(Field::shapeOf)
                .collect(Collectors.toSet());
        Function<List<Arrival>, Optional<Board>> firstOf = arrivals -> arrivals.stream()
                .filter(arrival -> wanted.contains(outcome(arrival, token)) && comesFromAfar(arrival))
                .map(arrival -> boardOf(arrival.glidersAt(-LEAD)))
                .filter(test)
                .findFirst();
        if (gliders == 2) {
            return firstOf.apply(pairs());
        }
        kernels.warmUp();
        List<Scene> scenes = pairs().stream()
                .map(pair -> sceneOf(pair.glidersAt(pair.generation)))
                .toList();
        return IntStream.rangeClosed(0, LAST_ARRIVAL)
                .mapToObj(generation -> scenes.parallelStream()
                        .map(scene -> firstOf.apply(arrivals(scene, generation)))
                        .flatMap(Optional::stream)
                        .findFirst())
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Every way in which two gliders touch, apart from turns and flips. It includes those that then pass unharmed. */
    private List<Arrival> pairs() {
        Scene alone = sceneOf(List.of(new FlyingGlider(0, 0, Field.SIZE / 2 - 6, Field.SIZE / 2 - 6)));
        Set<String> seen = new HashSet<>();
        // By generation 16, a glider with no earlier touch has come from afar. The phases that follow 17 are mirror
        // images.
        return Stream.of(16, 17)
                .flatMap(generation -> arrivals(alone, generation).stream())
                .filter(pair -> pair.glider.direction() != 0)
                .filter(pair -> seen.add(Apgcode.encode(List.of(boardOf(pair.glidersAt(pair.generation))))))
                .toList();
    }

    private Scene sceneOf(List<FlyingGlider> gliders) {
        Field start = new Field();
        for (FlyingGlider glider : gliders) {
            start = start.with(glider);
        }
        List<Field> fields = Stream.iterate(start, field -> !field.reachesBorder(), field -> field.next(kernels.get()))
                .limit(LAST_ARRIVAL + 1)
                .toList();
        return new Scene(
                gliders, fields, fields.stream().map(Field::surroundings).toList());
    }

    /** The gliders that touch a scene at a generation, and not before. */
    private static List<Arrival> arrivals(Scene scene, int generation) {
        List<Arrival> arrivals = new ArrayList<>();
        if (generation >= scene.fields.size()) {
            return arrivals;
        }
        Field near = scene.surroundings.get(generation);
        int[] columns = placesTouching(near.usedColumns());
        for (int y : placesTouching(near.usedRows())) {
            for (int x : columns) {
                for (int kind = 0; kind < 16; kind++) {
                    FlyingGlider glider = new FlyingGlider(kind / 4, kind % 4, x, y);
                    if (near.overlaps(glider) && !touchedEarlier(scene, glider, generation)) {
                        arrivals.add(new Arrival(scene, glider, generation));
                    }
                }
            }
        }
        return arrivals;
    }

    /** Where a glider's square can start so that it is in the field and covers one of these rows or columns. */
    private static int[] placesTouching(long lines) {
        return IntStream.rangeClosed(0, Field.SIZE - FlyingGlider.SIZE)
                .filter(place -> (lines >>> place & 0xF) != 0)
                .toArray();
    }

    private static boolean touchedEarlier(Scene scene, FlyingGlider glider, int generation) {
        for (int earlier = generation - 1; earlier >= 0; earlier--) {
            if (scene.surroundings.get(earlier).overlaps(glider.after(earlier - generation))) {
                return true;
            }
        }
        return false;
    }

    private List<Long> outcome(Arrival arrival, CancellationToken token) {
        token.throwIfCancelled();
        Field field = arrival.field();
        field.run(DURATION, kernels.get());
        return field.shape();
    }

    /** Whether the gliders fly unharmed from far away to generation 0. */
    private boolean comesFromAfar(Arrival arrival) {
        Board board = boardOf(arrival.glidersAt(-APPROACH));
        for (int time = 1 - APPROACH; time <= 0; time++) {
            board = board.next();
            if (board.populationAsLong() != 5L * (arrival.scene.gliders.size() + 1)
                    || !board.equals(boardOf(arrival.glidersAt(time)))) {
                return false;
            }
        }
        return true;
    }

    private Board boardOf(List<FlyingGlider> gliders) {
        return gliders.stream()
                .map(FlyingGlider::board)
                .reduce(Board::union)
                .orElseThrow()
                .withAutomaton(rule);
    }
}
