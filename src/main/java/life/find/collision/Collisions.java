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
    private record GliderRun(List<FlyingGlider> gliders, List<CellSquare> squares, List<CellSquare> surroundings) {}

    /** A glider at the generation when it first touches a run. */
    private record Arrival(GliderRun run, FlyingGlider glider, int generation) {
        CellSquare square() {
            return run.squares.get(generation).with(glider);
        }

        /** All the gliders, as they would be at a generation if nothing had hit them. */
        List<FlyingGlider> glidersAt(int time) {
            return Stream.concat(run.gliders.stream(), Stream.of(glider.after(-generation)))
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
                        shape.bounds().stream().allMatch(box -> Math.max(box.width(), box.height()) <= CellSquare.SIZE))
                .map(CellSquare::shapeOf)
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
        List<GliderRun> runs = pairs().stream()
                .map(pair -> runOf(pair.glidersAt(pair.generation)))
                .toList();
        return IntStream.rangeClosed(0, LAST_ARRIVAL)
                .mapToObj(generation -> runs.parallelStream()
                        .map(run -> firstOf.apply(arrivals(run, generation)))
                        .flatMap(Optional::stream)
                        .findFirst())
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Every way in which two gliders touch, apart from turns and flips. It includes those that then pass unharmed. */
    private List<Arrival> pairs() {
        GliderRun alone = runOf(List.of(new FlyingGlider(0, 0, CellSquare.SIZE / 2 - 6, CellSquare.SIZE / 2 - 6)));
        Set<String> seen = new HashSet<>();
        // By generation 16, a glider with no earlier touch has come from afar. The phases that follow 17 are mirror
        // images.
        return Stream.of(16, 17)
                .flatMap(generation -> arrivals(alone, generation).stream())
                .filter(pair -> pair.glider.direction() != 0)
                .filter(pair -> seen.add(Apgcode.encode(List.of(boardOf(pair.glidersAt(pair.generation))))))
                .toList();
    }

    private GliderRun runOf(List<FlyingGlider> gliders) {
        CellSquare start = new CellSquare();
        for (FlyingGlider glider : gliders) {
            start = start.with(glider);
        }
        List<CellSquare> squares = Stream.iterate(
                        start, square -> !square.reachesBorder(), square -> square.next(kernels.get()))
                .limit(LAST_ARRIVAL + 1)
                .toList();
        return new GliderRun(
                gliders, squares, squares.stream().map(CellSquare::surroundings).toList());
    }

    /** The gliders that touch a run at a generation, and not before. */
    private static List<Arrival> arrivals(GliderRun run, int generation) {
        List<Arrival> arrivals = new ArrayList<>();
        if (generation >= run.squares.size()) {
            return arrivals;
        }
        CellSquare near = run.surroundings.get(generation);
        int[] columns = placesTouching(near.usedColumns());
        for (int y : placesTouching(near.usedRows())) {
            for (int x : columns) {
                for (int kind = 0; kind < 16; kind++) {
                    FlyingGlider glider = new FlyingGlider(kind / 4, kind % 4, x, y);
                    if (near.overlaps(glider) && !touchedEarlier(run, glider, generation)) {
                        arrivals.add(new Arrival(run, glider, generation));
                    }
                }
            }
        }
        return arrivals;
    }

    /** Where a glider's own 4 × 4 cells can start so that they are in the square and cover one of these rows or columns. */
    private static int[] placesTouching(long lines) {
        return IntStream.rangeClosed(0, CellSquare.SIZE - FlyingGlider.SIZE)
                .filter(place -> (lines >>> place & 0xF) != 0)
                .toArray();
    }

    private static boolean touchedEarlier(GliderRun run, FlyingGlider glider, int generation) {
        for (int earlier = generation - 1; earlier >= 0; earlier--) {
            if (run.surroundings.get(earlier).overlaps(glider.after(earlier - generation))) {
                return true;
            }
        }
        return false;
    }

    private List<Long> outcome(Arrival arrival, CancellationToken token) {
        token.throwIfCancelled();
        CellSquare square = arrival.square();
        square.run(DURATION, kernels.get());
        return square.shape();
    }

    /** Whether the gliders fly unharmed from far away to generation 0. */
    private boolean comesFromAfar(Arrival arrival) {
        Board board = boardOf(arrival.glidersAt(-APPROACH));
        for (int time = 1 - APPROACH; time <= 0; time++) {
            board = board.next();
            if (board.populationAsLong() != 5L * (arrival.run.gliders.size() + 1)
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
