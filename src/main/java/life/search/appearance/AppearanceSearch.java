package life.search.appearance;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.analysis.Census;
import life.analysis.Census.ObjectCount;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.growth.Emission;
import life.analysis.growth.GrowingObject;
import life.analysis.objects.Cycle;
import life.analysis.settle.EngineCursor;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;

/**
 * Implements {@link Appearance#of}. It finds the objects on a late board, and then runs the soup again to see since
 * when each has been on its trajectory. A binary search would not do, because a reaction may disturb an object and then
 * restore it.
 */
final class AppearanceSearch {

    private static final long LIMIT = SettlingSearch.DEFAULT_LIMIT;

    /** Growth that is no gun or puffer has no cycle, so it is looked for in one shape and place. */
    private static final Cycle NO_CYCLE = new Cycle(1, 0, 0);

    private final String apgcode;
    private final Moment soup;
    private final Engine engine;
    private final CancellationToken token;

    AppearanceSearch(String apgcode, Board soup, Engine engine, CancellationToken token) {
        this.apgcode = apgcode;
        this.soup = new Moment(soup, 0);
        this.engine = engine;
        this.token = token;
    }

    Optional<Appearance> find() {
        if (apgcode.startsWith("yl")) {
            return GrowingObject.findAll(soup, LIMIT, engine, token).stream()
                    .filter(object -> object.apgcode().equals(apgcode))
                    .findFirst()
                    .flatMap(this::ofGrowing);
        }
        return new SettlingSearch(soup, engine)
                .find(LIMIT, token)
                .map(Settling::moment)
                .flatMap(this::ofPeriodic);
    }

    private Optional<Appearance> ofPeriodic(Moment settled) {
        List<Trajectory> objects = Census.of(settled, engine, token).entries().stream()
                .filter(kind -> apgcode.equals(kind.classification().apgcode()))
                .flatMap(kind -> trajectoriesOf(kind, settled))
                .toList();
        return earliest(objects, settled.generation());
    }

    private Stream<Trajectory> trajectoriesOf(ObjectCount kind, Moment settled) {
        return IntStream.range(0, kind.count())
                .mapToObj(index -> Trajectory.ofPeriodic(
                        settled.with(kind.cellsOf(index)), kind.classification().period(), engine, token));
    }

    /** Looks for the object's picture in each generation, and passes over a copy that is destroyed before the limit. */
    private Optional<Appearance> ofGrowing(GrowingObject object) {
        Moment end = new EngineCursor(engine, soup).runTo(LIMIT, token);
        Cycle cycle = object.emission().map(Emission::cycle).orElse(NO_CYCLE);
        EngineCursor cursor = new EngineCursor(engine, soup);
        for (long generation = 0; generation <= LIMIT; generation++) {
            Moment moment = cursor.runTo(generation, token);
            List<Trajectory> lasting = copiesOf(object.picture(), moment.board())
                    .map(cells -> Trajectory.of(moment.with(cells), cycle, engine, token))
                    .filter(trajectory -> object.emission().isEmpty() || trajectory.isOn(end))
                    .toList();
            if (!lasting.isEmpty()) {
                return earliest(lasting, generation);
            }
        }
        return Optional.empty();
    }

    /** The picture, moved to each place at which all its cells are alive. */
    private static Stream<Board> copiesOf(Board picture, Board board) {
        List<Point> cells = picture.liveCells().toList();
        Point first = cells.get(0);
        return board.liveCells()
                .map(cell -> cell.plus(-first.x(), -first.y()))
                .filter(shift -> cells.stream().allMatch(cell -> board.isAlive(cell.plus(shift.x(), shift.y()))))
                .map(shift -> board.withCellsOf(picture.translated(shift.x(), shift.y())));
    }

    /** The first to appear of some objects that are all on the board at the generation {@code known}. */
    private Optional<Appearance> earliest(List<Trajectory> objects, long known) {
        long[] since = new long[objects.size()];
        EngineCursor cursor = new EngineCursor(engine, soup);
        for (long generation = 0; generation < known; generation++) {
            Moment moment = cursor.runTo(generation, token);
            long next = generation + 1;
            Arrays.setAll(since, i -> objects.get(i).isSeparateOn(moment) ? since[i] : next);
        }
        return IntStream.range(0, objects.size())
                .mapToObj(i -> new Appearance(since[i], objects.get(i)))
                .min(Comparator.comparingLong(Appearance::generation));
    }
}
