package life.ui.board;

import java.time.Duration;
import javafx.scene.input.ScrollEvent;
import life.io.OperatingSystem;

/**
 * Decides whether a scroll event pans or zooms: two fingers on a touchpad pan, and a wheel zooms. JavaFX says which it
 * was only on macOS and on touch screens, so elsewhere the deltas decide. On Linux, a straight vertical movement of two
 * fingers cannot be told from a wheel, and zooms.
 */
final class ScrollClassifier {

    /** An event that follows a pan within this time continues it, so that a diagonal movement does not also zoom. */
    private static final long CONTINUATION_NANOS = Duration.ofMillis(250).toNanos();

    /** Windows counts 120 units for a notch of the wheel. */
    private static final int UNITS_PER_NOTCH = 120;

    /** High-resolution wheels send eighths of a notch, and touchpads send any number of units. */
    private static final int UNITS_PER_FINE_STEP = UNITS_PER_NOTCH / 8;

    private final OperatingSystem system;
    private boolean inGesture;
    private boolean panned;
    private long lastEventNanos;

    ScrollClassifier(OperatingSystem system) {
        this.system = system;
    }

    /** Set from JavaFX's events for the start and the end of a scroll gesture. */
    void setInGesture(boolean inGesture) {
        this.inGesture = inGesture;
    }

    /** Call it once for each event, with the time from {@link System#nanoTime()}. */
    boolean pans(ScrollEvent event, long nanos) {
        boolean continues = panned && nanos - lastEventNanos < CONTINUATION_NANOS;
        lastEventNanos = nanos;
        panned = !event.isShortcutDown() && (continues || event.isShiftDown() || isFromFingers(event));
        return panned;
    }

    static double notches(ScrollEvent event) {
        return event.getDeltaY() / Math.max(1, event.getMultiplierY());
    }

    private boolean isFromFingers(ScrollEvent event) {
        return inGesture
                || event.isInertia()
                || event.getDeltaX() != 0
                || (system == OperatingSystem.WINDOWS
                        && Math.round(notches(event) * UNITS_PER_NOTCH) % UNITS_PER_FINE_STEP != 0);
    }
}
