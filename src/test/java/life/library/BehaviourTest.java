package life.library;

import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.engine.Engine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every pattern of the library, and confirms what the index says that it does. */
class BehaviourTest {

    /** Enough generations for the exhaust of every puffer in the library to become periodic. */
    private static final int WARM_UP = 6000;

    /** A multiple of the period of all common ash, in which a glider travels 30 cells. */
    private static final int ASH_PERIOD = 120;

    private final Engine engine = Engine.tiles();

    static List<LibraryEntry> entries() {
        return Library.search("");
    }

    @ParameterizedTest
    @MethodSource("entries")
    void behavesAsTheIndexSays(LibraryEntry entry) {
        assertThat(holds(entry.behaviour(), entry))
                .as("%s: %s", entry, entry.summary())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Blinker,             repeats 4
            Glider,              repeats 4 -1 1
            Gosper glider gun,   repeats 30
            Gosper glider gun,   shoots 60
            Queen bee shuttle,   shoots 30
            Blinker puffer,      puffs 16 -8 0
            Blinker puffer,      puffs 8 4 0
            Glider,              puffs 4 1 1
            R-pentomino,         settles 1102
            R-pentomino,         settles 1104
            Diehard,             dies 129
            Diehard,             dies 131
            HighLife replicator, copies 11
            Blinker,             copies 2
            Gosper glider gun,   spreads
            Eater 1,             eats 1
            Block with glider,   eats 1
            Snark reflector,     eats 1
            Buckaroo,            reflects 30 -1 1
            Buckaroo,            reflects 60 1 -1
            Buckaroo,            turns 1 1 -1
            Boat turner,         reflects 1 -1 1
            Block synthesis,     builds 5
            Block synthesis,     builds 7
            Block,               builds 1
            """)
    void aWrongBehaviourIsCaught(String name, String behaviour) {
        assertThat(holds(Behaviour.parse(behaviour), Library.find(name).orElseThrow()))
                .isFalse();
    }

    private boolean holds(Behaviour behaviour, LibraryEntry entry) {
        Board start = entry.pattern().board();
        int n = behaviour.generations();
        return switch (behaviour.type()) {
            case REPEATS -> repeats(start, behaviour, start.edges().box());
            case SHOOTS -> growsAndRepeatsWithin(start, behaviour, 8);
            case PUFFS -> growsAndRepeatsWithin(start, behaviour, 150);
            case SETTLES -> settlesNext(after(start, n - 1));
            case DIES -> !after(start, n - 1).isEmpty() && after(start, n).isEmpty();
            case COPIES -> copies(start, after(start, n)) > 1;
            case SPREADS -> population(after(start, 400)) > 3 * population(after(start, 200));
            case EATS -> GliderReactions.eats(start, n);
            case REFLECTS -> GliderReactions.reflects(start, behaviour);
            case TURNS -> GliderReactions.turnsOnce(start, behaviour);
            case BUILDS ->
                GliderReactions.builds(
                        start,
                        n,
                        Library.find(entry.name().replace(" synthesis", "")).orElseThrow());
        };
    }

    /** Looks at the surroundings of the place that the stated speed has taken the pattern to. */
    private boolean growsAndRepeatsWithin(Board start, Behaviour behaviour, int reach) {
        long periods = WARM_UP / behaviour.generations() + 1L;
        Box first = start.bounds().orElseThrow().translated(periods * behaviour.dx(), periods * behaviour.dy());
        Box window = first.translated(-reach, -reach).union(first.translated(reach, reach));
        Board warm = after(start, periods * behaviour.generations());
        return population(after(warm, behaviour.generations())) > population(warm) && repeats(warm, behaviour, window);
    }

    /** Whether the cells in the window come back after the period, and after no fraction of it. */
    private boolean repeats(Board board, Behaviour behaviour, Box window) {
        Board seen = board.cropped(window);
        List<Integer> fractionsThatReturn = IntStream.rangeClosed(1, behaviour.generations())
                .filter(parts -> behaviour.generations() % parts == 0
                        && behaviour.dx() % parts == 0
                        && behaviour.dy() % parts == 0)
                .filter(parts -> after(board, behaviour.generations() / parts)
                        .translated(-behaviour.dx() / parts, -behaviour.dy() / parts)
                        .cropped(window)
                        .hasSameCells(seen))
                .boxed()
                .toList();
        return !seen.isEmpty() && fractionsThatReturn.equals(List.of(1));
    }

    private boolean settlesNext(Board lastActive) {
        Board ash = lastActive.next();
        return !isAsh(lastActive) && isAsh(ash) && population(after(ash, 20 * ASH_PERIOD)) == population(ash);
    }

    /** Whether every cell comes back, in its place or where a glider or a common spaceship would take it. */
    private boolean isAsh(Board board) {
        Board later = after(board, ASH_PERIOD);
        Board unexplained = board;
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                long distance = dx * dy == 0 ? ASH_PERIOD / 2 : ASH_PERIOD / 4;
                unexplained = unexplained.minus(later.translated(dx * distance, dy * distance));
            }
        }
        return unexplained.isEmpty() && population(later) == population(board);
    }

    /** How many copies of the original make up the whole board, or 0 if anything else is on it. */
    private static int copies(Board original, Board board) {
        Point anchor = firstCell(original);
        int count = 0;
        for (Board rest = board; !rest.isEmpty(); count++) {
            Point place = firstCell(rest);
            Board copy = original.translated(place.x() - anchor.x(), place.y() - anchor.y());
            if (!copy.minus(rest).isEmpty()) {
                return 0;
            }
            rest = rest.minus(copy);
        }
        return count;
    }

    private static Point firstCell(Board board) {
        return board.occupiedCells()
                .min(comparingLong(Point::y).thenComparingLong(Point::x))
                .orElseThrow();
    }

    private static long population(Board board) {
        return board.population().longValueExact();
    }

    private Board after(Board board, long generations) {
        return engine.advance(new Moment(board, 0), generations).board();
    }
}
