package life.cli;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import life.text.Counts;

/**
 * Follows the work on one file. Several times a second it sends on the results so far and, once the work has proved
 * long, tells a person who is watching how far it has got, on a line that it wipes again.
 */
final class ProgressLine implements AutoCloseable {

    private static final long SECOND = 1_000_000_000;
    private static final long TICK = SECOND / 10;

    private final Terminal terminal;
    private final LongSupplier clock;
    private final long started;
    private long ticked;
    private int shownLength;

    /** The clock counts nanoseconds. */
    ProgressLine(Terminal terminal, LongSupplier clock) {
        this.terminal = terminal;
        this.clock = clock;
        this.started = clock.getAsLong();
        this.ticked = started;
    }

    /** Cheap enough to call at every generation: the words are asked for only when they will be shown. */
    void tick(Supplier<String> status) {
        long now = clock.getAsLong();
        if (now - ticked < TICK) {
            return;
        }
        ticked = now;
        terminal.flush();
        if (now - started >= SECOND && terminal.isInteractive()) {
            String line = status.get() + ", " + Counts.grouped((now - started) / SECOND) + " s";
            erase();
            terminal.show(line);
            shownLength = line.length();
        }
    }

    /** For work that only asks whether it is cancelled. It never is, but each question is a tick. */
    BooleanSupplier ticking(Supplier<String> status) {
        return () -> {
            tick(status);
            return false;
        };
    }

    /** Prints a result that comes while the work goes on. */
    void println(String line) {
        erase();
        terminal.println(line);
    }

    @Override
    public void close() {
        erase();
    }

    private void erase() {
        if (shownLength > 0) {
            terminal.show("\r" + " ".repeat(shownLength) + "\r");
            shownLength = 0;
        }
    }
}
