package life.cli;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import life.cli.StandardStream.Destination;
import life.concurrent.CancellationToken;
import life.text.Counts;

/**
 * The status line for the work on one file. Ten times a second it flushes standard output. After the first second, if
 * standard error is a console, it also shows the progress there, and erases it at the end.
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
        terminal.out().flush();
        if (now - started >= SECOND && terminal.err().destination() == Destination.CONSOLE) {
            String line = status.get() + ", " + Counts.grouped((now - started) / SECOND) + " s";
            erase();
            terminal.printError(line);
            shownLength = line.length();
        }
    }

    /**
     * A token that is never cancelled, but ticks each time it is polled. It gives progress to work that reports none.
     */
    CancellationToken tickingToken(Supplier<String> status) {
        return () -> {
            tick(status);
            return false;
        };
    }

    /** Prints a line to standard output, first erasing the status line so that the two do not mix. */
    void println(String line) {
        erase();
        terminal.out().print(line + "\n");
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
            terminal.printError("\r" + " ".repeat(shownLength) + "\r");
            shownLength = 0;
        }
    }
}
