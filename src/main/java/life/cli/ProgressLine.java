package life.cli;

import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import life.cli.Terminal.Destination;
import life.engine.Watcher;
import life.text.Counts;

/**
 * Keeps the user informed during long work. Ten times a second it flushes the results so far. On a console, after the
 * first second, it also shows a status line, which it erases before anything else is printed.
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

    /** Cheap enough to call at every generation: the status text is built only when it will be shown. */
    void tick(Supplier<String> status) {
        long now = clock.getAsLong();
        if (now - ticked < TICK) {
            return;
        }
        ticked = now;
        if (now - started >= SECOND && terminal.destination() == Destination.CONSOLE) {
            String line = status.get() + ", " + Counts.grouped((now - started) / SECOND) + " s";
            erase();
            terminal.print(line);
            shownLength = line.length();
        }
        terminal.flush();
    }

    /** A watcher that never cancels, and shows the status for the last generation that it was told of. */
    Watcher watcher(long firstGeneration, LongFunction<String> status) {
        return new Watcher() {
            private long generation = firstGeneration;

            @Override
            public boolean isCancelled() {
                tick(() -> status.apply(generation));
                return false;
            }

            @Override
            public void reached(long latest) {
                generation = latest;
            }
        };
    }

    /** Prints a line to standard output, first erasing the status line so that the two do not mix. */
    void println(String line) {
        erase();
        terminal.print(line + "\n");
    }

    /** Like {@link #println}, for a message to standard error. */
    void warn(String message) {
        erase();
        terminal.warn(message);
    }

    @Override
    public void close() {
        erase();
    }

    private void erase() {
        if (shownLength > 0) {
            terminal.print("\r" + " ".repeat(shownLength) + "\r");
            terminal.flush();
            shownLength = 0;
        }
    }
}
