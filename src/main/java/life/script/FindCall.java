package life.script;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.core.error.RefusalException;
import life.find.BoxSymmetry;
import life.find.Finder;
import life.find.Problem;
import org.jspecify.annotations.Nullable;

/** Answers {@code life.find}. Its arguments are the cells, and then the kind and the options of {@code life find}. */
final class FindCall {
    private static final int KIND = 1;
    private static final int GENERATIONS = 2;
    private static final int MARGIN = 3;
    private static final int DX = 4;
    private static final int DY = 5;
    private static final int SYMMETRY = 6;
    private static final int GLIDERS = 7;
    private static final int SECONDS = 8;
    private static final int BOX = 9;

    private FindCall() {}

    /** Whether it was found, or null if time ran out, and then its cells. */
    static List<@Nullable Object> answer(Request call, Moment given) throws IOException {
        Finder finder = new Finder(problem(call, given));
        CancellationToken stopped = CancellationToken.threadInterrupt();
        double nanos = call.isNull(SECONDS) ? Double.POSITIVE_INFINITY : call.real(SECONDS) * 1e9;
        long start = System.nanoTime();
        try {
            Optional<Moment> found = finder.next(() -> stopped.isCancelled() || System.nanoTime() - start > nanos);
            return List.of(
                    found.isPresent(),
                    found.isPresent() ? CellLists.of(found.get().board()) : "");
        } catch (CancellationException timeRanOut) {
            stopped.throwIfCancelled();
            return Arrays.asList(null, "");
        }
    }

    private static Problem problem(Request call, Moment given) {
        int generations = small(call, GENERATIONS);
        return switch (call.text(KIND)) {
            case "parent" -> Problem.parent(given, generations, small(call, MARGIN));
            case "eater" -> Problem.eater(given, call.box(BOX), generations);
            case "collision" -> Problem.collision(given, small(call, GLIDERS));
            default ->
                Problem.periodic(
                        given,
                        call.box(BOX),
                        BoxSymmetry.parse(call.text(SYMMETRY)),
                        generations,
                        small(call, DX),
                        small(call, DY));
        };
    }

    private static int small(Request call, int index) {
        long number = call.integer(index);
        RefusalException.require(number == (int) number, number + " is too large");
        return (int) number;
    }
}
