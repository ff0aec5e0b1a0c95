package life.find;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.HistoryRule;
import life.find.solver.Backtracker;
import life.find.solver.ClauseLearner;
import life.find.solver.Formula;
import life.find.solver.Solver;
import life.text.Speeds;

/** A still life, an oscillator or a spaceship. See {@link Problem#periodic}. */
final class PeriodicProblem extends FormulaProblem {
    private static final int MARKED_DEAD = 4;
    private static final int SMALLEST_EASY_SIDE = 6;
    private static final int LARGEST_EASY_SIDE = 16;

    private final Board knownDead;
    private final Box box;
    private final BoxSymmetry symmetry;
    private final int period;
    private final int dx;
    private final int dy;

    /** A cell in a generation. */
    private record Site(Point cell, int generation) {}

    PeriodicProblem(Moment known, Box box, BoxSymmetry symmetry, int period, int dx, int dy) {
        super(known);
        requireGenerations(period);
        requireSize((double) box.width() * (double) box.height() * period);
        RefusalException.require(
                !symmetry.needsSquare() || box.width() == box.height(),
                "the symmetry '" + symmetry + "' needs a square box");
        RefusalException.require(
                !rule.flashes() || period % 2 == 0, "the background of this rule flashes, so every period is even");
        Board none = given.board().cleared();
        this.knownDead = known.board().automaton() instanceof HistoryRule
                ? known.board().cropped(box).cellsByState().getOrDefault(MARKED_DEAD, none)
                : none;
        this.box = box;
        this.symmetry = symmetry;
        this.period = period;
        this.dx = dx;
        this.dy = dy;
    }

    @Override
    public String goal() {
        if (moves()) {
            return Speeds.of(period, dx, dy) + " spaceship of period " + period;
        }
        return period == 1 ? "still life" : "oscillator of period " + period;
    }

    @Override
    public String limits() {
        return "in " + sizeOf(box) + (hasKnownCells() ? " with the given cells" : "")
                + (symmetry == BoxSymmetry.NONE ? "" : ", " + symmetry.description());
    }

    private boolean moves() {
        return dx != 0 || dy != 0;
    }

    private boolean hasKnownCells() {
        return !given.board().isEmpty() || !knownDead.isEmpty();
    }

    @Override
    Variables encode(Formula formula) {
        List<Variables> phases = Stream.generate(Variables::new).limit(period).toList();
        for (Site site : sitesInSearchOrder()) {
            Variables phase = phases.get(site.generation);
            if (phase.at(site.cell) == Formula.DEAD) {
                int variable = formula.newVariable();
                symmetry.imagesOf(site.cell, box).forEach(image -> phase.put(image, variable));
            }
        }
        Variables first = phases.get(0);
        boolean imagesFollow = symmetry.isKeptBy(rule) && symmetry.allowsMove(dx, dy);
        for (int generation = 0; generation < period; generation++) {
            Variables next = generation + 1 < period ? phases.get(generation + 1) : first.translated(dx, dy);
            Set<Point> covered = new HashSet<>();
            phases.get(generation)
                    .leadTo(
                            next,
                            formula,
                            isBackgroundAlive(generation),
                            cell -> !imagesFollow || covered.addAll(symmetry.imagesOf(cell, box)));
        }
        given.board().occupiedCells().forEach(cell -> formula.addClause(Formula.alive(first.at(cell))));
        knownDead.occupiedCells().forEach(cell -> formula.addClause(Formula.dead(first.at(cell))));
        formula.addClause(first.anyAlive(cell -> true));
        for (int repeats : shorterCycles()) {
            requireDifference(first.translated(dx / repeats, dy / repeats), phases.get(period / repeats), formula);
        }
        if (!hasKnownCells()) {
            pushToEdges(phases, formula);
        }
        return first;
    }

    /** Whether the search goes down or up the box, and not across it. It goes along the side that leaves less to choose at a time. */
    private boolean goesByRows() {
        long width = symmetry == BoxSymmetry.LEFT_RIGHT ? box.width() / 2 : box.width();
        long height = symmetry == BoxSymmetry.TOP_BOTTOM ? box.height() / 2 : box.height();
        return height == width ? Math.abs(dy) >= Math.abs(dx) : height > width;
    }

    /** Line by line from the front of a spaceship, in a frame that moves with it, and each line from its ends inwards. */
    private List<Site> sitesInSearchOrder() {
        ToLongFunction<Site> row = site -> fromMiddle(site.cell.y() - box.y(), box.height(), dy, site.generation);
        ToLongFunction<Site> column = site -> fromMiddle(site.cell.x() - box.x(), box.width(), dx, site.generation);
        ToLongFunction<Site> across = goesByRows() ? column : row;
        return Variables.cellsOf(box).stream()
                .flatMap(cell -> IntStream.range(0, period).mapToObj(generation -> new Site(cell, generation)))
                .sorted(Comparator.comparingLong(goesByRows() ? row : column)
                        .thenComparingLong(site -> -Math.abs(across.applyAsLong(site))))
                .toList();
    }

    /** How far a place is behind the middle of a side that moves by a shift in each period. A cell is 2 × period units. */
    private long fromMiddle(long place, long side, long shift, int generation) {
        return (shift > 0 ? -1 : 1) * ((2 * place - side + 1) * period - 2L * generation * shift);
    }

    /** How many times a shorter cycle could fit into the period. */
    private List<Integer> shorterCycles() {
        return IntStream.rangeClosed(2, period)
                .filter(repeats -> period % repeats == 0 && dx % repeats == 0 && dy % repeats == 0)
                .filter(repeats -> isBackgroundAlive(period / repeats) == isBackgroundAlive(0))
                .boxed()
                .toList();
    }

    private static void requireDifference(Variables one, Variables other, Formula formula) {
        Set<Point> cells = new LinkedHashSet<>(one.cells());
        cells.addAll(other.cells());
        formula.addClause(cells.stream()
                .map(cell -> List.of(one.at(cell), other.at(cell)))
                .distinct()
                .mapToInt(pair -> {
                    int differs = formula.newVariable();
                    formula.addClause(Formula.dead(differs), Formula.alive(pair.get(0)), Formula.alive(pair.get(1)));
                    formula.addClause(Formula.dead(differs), Formula.dead(pair.get(0)), Formula.dead(pair.get(1)));
                    return Formula.alive(differs);
                })
                .toArray());
    }

    /**
     * A pattern that is free to move in its box need only be looked for where it touches the edges at which the search
     * starts. An oscillator can also start in the phase that touches one of them.
     */
    private void pushToEdges(List<Variables> phases, Formula formula) {
        List<Predicate<Point>> edges = new ArrayList<>();
        if (symmetry.allowsMove(0, 1) || symmetry.allowsMove(1, 1)) {
            edges.add(cell -> cell.y() == (dy > 0 ? box.bottom() : box.y()));
        }
        if (symmetry.allowsMove(1, 0)) {
            edges.add(goesByRows() ? edges.size() : 0, cell -> cell.x() == (dx > 0 ? box.right() : box.x()));
        }
        boolean anyPhaseIsFirst = !moves() && !rule.flashes();
        for (Predicate<Point> edge : edges) {
            formula.addSymmetryBreaker(phases.stream()
                    .limit(anyPhaseIsFirst ? 1 : period)
                    .flatMapToInt(phase -> IntStream.of(phase.anyAlive(edge)))
                    .toArray());
            anyPhaseIsFirst = false;
        }
    }

    @Override
    Stream<Board> copiesOf(Moment solution) {
        if (hasKnownCells()) {
            return super.copiesOf(solution);
        }
        return replay(solution, period - 1).stream()
                .flatMap(phase -> Stream.of(Orientation.values())
                        .filter(rule::hasSymmetry)
                        .map(phase::oriented))
                .map(Board::atOrigin)
                .distinct()
                .flatMap(shape ->
                        Variables.cellsOf(box).stream().map(corner -> shape.translated(corner.x(), corner.y())))
                .filter(copy -> fits(List.of(copy), box));
    }

    @Override
    List<Solver> solvers(int seed) {
        return List.of(ClauseLearner.withSeed(seed), Backtracker::solve);
    }

    /** Symmetric patterns in the middle of the box. A spaceship that flies straight may use the box's whole length. */
    @Override
    Stream<FormulaProblem> easierCases() {
        if (hasKnownCells()) {
            return Stream.empty();
        }
        return IntStream.rangeClosed(SMALLEST_EASY_SIDE, LARGEST_EASY_SIDE)
                .mapToObj(side -> new Box(
                        0, 0, dx != 0 && dy == 0 ? box.width() : side, dy != 0 && dx == 0 ? box.height() : side))
                .map(part -> part.translated(
                        box.x() + (box.width() - part.width()) / 2, box.y() + (box.height() - part.height()) / 2))
                .filter(box::contains)
                .flatMap(part -> Stream.of(BoxSymmetry.values())
                        .filter(other -> other != BoxSymmetry.NONE
                                && other.allowsMove(dx, dy)
                                && other.implies(part, symmetry, box))
                        .map(other -> new PeriodicProblem(given, part, other, period, dx, dy)));
    }

    @Override
    boolean isSolvedBy(Moment solution) {
        Board first = solution.board();
        List<Board> boards = replay(solution, period);
        List<Board> phases = boards.subList(0, period);
        return !first.isEmpty()
                && given.board().minus(first).isEmpty()
                && first.intersection(knownDead).isEmpty()
                && fits(phases, box)
                && phases.stream().allMatch(this::isSymmetric)
                && boards.get(period).equals(first.translated(dx, dy))
                && phases.stream().skip(1).map(Board::atOrigin).noneMatch(first.atOrigin()::equals);
    }

    private boolean isSymmetric(Board board) {
        return board.occupiedCells()
                .flatMap(cell -> symmetry.imagesOf(cell, box).stream())
                .allMatch(board::isAlive);
    }
}
