package life.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import life.analysis.Analysis;
import life.analysis.Census;
import life.analysis.Census.ObjectCount;
import life.analysis.GrowingObject;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.objects.CellList;
import life.analysis.objects.Cycle;
import life.analysis.objects.PeriodicObject;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.engine.Engine;

/**
 * When and where an object appears in a soup.
 *
 * <p>The object is found on a late board, and the soup is then run again to see since when it has been there. A binary
 * search would not do, because a reaction may disturb an object and then restore it.
 *
 * @param generation the first from which the object stays on the board with no other live cell touching it. For a gun
 *     or a puffer, it is the first at which the object runs with its final period.
 * @param object for a gun or a puffer, each phase includes what it has emitted so far in that period
 */
public record Appearance(long generation, PeriodicObject object) {

    /**
     * The first to appear of a soup's objects that have this apgcode.
     *
     * @throws RefusalException if the soup leaves no such object
     */
    public static Appearance of(String apgcode, Board soup, Engine engine, CancellationToken token) {
        Moment start = new Moment(soup, 0);
        Analysis analysis = new Analysis(engine).withWatcher(token::isCancelled);
        Simulator simulator = new Simulator(engine, token);
        Optional<Appearance> found = apgcode.startsWith("yl")
                ? analysis.growingObjects(start).stream()
                        .filter(object -> object.apgcode().equals(apgcode))
                        .findFirst()
                        .flatMap(object -> ofGrowing(object, start, simulator))
                : new SettlingSearch(start, engine)
                        .find(Analysis.DEFAULT_LIMIT, token::isCancelled)
                        .flatMap(settling ->
                                inAsh(apgcode, settling, analysis.census(settling.ash()), start, simulator));
        return found.orElseThrow(() -> new RefusalException("this soup does not leave that object"));
    }

    /** The box round the object when it appears. */
    public Box bounds() {
        return object.at(generation).box();
    }

    /** The object's cells at this moment, if they are all alive on its board. */
    public Optional<Board> cellsAt(Moment moment) {
        CellList cells = object.at(moment.generation());
        return cells.isOn(moment.board()) ? Optional.of(moment.board().withCellsOf(cells.toBoard())) : Optional.empty();
    }

    private static Optional<Appearance> inAsh(
            String apgcode, Settling settling, Census census, Moment soup, Simulator simulator) {
        List<PeriodicObject> objects = new ArrayList<>();
        for (ObjectCount kind : census.entries()) {
            for (int i = 0;
                    i < kind.count() && apgcode.equals(kind.classification().apgcode());
                    i++) {
                Moment first = new Moment(kind.cellsOf(i), settling.generation());
                long period = kind.classification().period();
                Box later = simulator.after(first, period).board().bounds().orElseThrow();
                objects.add(
                        follow(first, Cycle.between(first.board().bounds().orElseThrow(), later, period), simulator));
            }
        }
        return earliest(objects, soup, settling.generation(), simulator);
    }

    /** Looks for the object's picture in each generation, and passes over a copy that is destroyed before the limit. */
    private static Optional<Appearance> ofGrowing(GrowingObject growing, Moment soup, Simulator simulator) {
        Moment end = simulator.runTo(soup, Analysis.DEFAULT_LIMIT);
        CellList picture = CellList.of(growing.picture());
        // Growth that is no gun or puffer has no cycle, so it is looked for in one shape and place.
        Cycle cycle = growing.emission()
                .map(emission -> new Cycle(emission.period(), emission.dx(), emission.dy()))
                .orElse(new Cycle(1, 0, 0));
        for (Moment moment = soup; moment.generation() <= end.generation(); moment = simulator.after(moment, 1)) {
            Moment now = moment;
            List<PeriodicObject> lasting = picture.copiesOn(now.board())
                    .map(copy -> follow(now.with(now.board().withCellsOf(copy.toBoard())), cycle, simulator))
                    .filter(object -> growing.emission().isEmpty()
                            || object.at(end.generation()).isOn(end.board()))
                    .toList();
            if (!lasting.isEmpty()) {
                return earliest(lasting, soup, now.generation(), simulator);
            }
        }
        return Optional.empty();
    }

    /** Runs an object that is alone on its board for one period. */
    private static PeriodicObject follow(Moment first, Cycle cycle, Simulator simulator) {
        List<Board> phases = simulator
                .generationsFrom(first)
                .limit(cycle.period())
                .map(Moment::board)
                .toList();
        return PeriodicObject.of(phases, first.generation(), cycle);
    }

    /** The first to appear of some objects that are all on the board at the generation {@code known}. */
    private static Optional<Appearance> earliest(
            List<PeriodicObject> objects, Moment soup, long known, Simulator simulator) {
        long[] since = new long[objects.size()];
        simulator
                .generationsFrom(soup)
                .limit(known)
                .forEachOrdered(moment -> Arrays.setAll(
                        since, i -> isSeparate(objects.get(i), moment) ? since[i] : moment.generation() + 1));
        return IntStream.range(0, objects.size())
                .mapToObj(i -> new Appearance(since[i], objects.get(i)))
                .min(Comparator.comparingLong(Appearance::generation));
    }

    /** Whether an object is on the board, and no other live cell touches it. */
    static boolean isSeparate(PeriodicObject object, Moment moment) {
        CellList cells = object.at(moment.generation());
        if (!cells.isOn(moment.board())) {
            return false;
        }
        long liveNearby = cells.stream()
                .flatMap(cell -> IntStream.range(0, 9).mapToObj(n -> cell.plus(n % 3 - 1, n / 3 - 1)))
                .filter(moment.board()::isAlive)
                .distinct()
                .count();
        return liveNearby == cells.size();
    }
}
