package life.ui.service;

import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * Background work that the user may be waiting for.
 *
 * @param progress from 0 to 1, or negative if it is unknown
 * @param cancel empty for work that must run to its end
 * @param stopsOnEscape false for a save, which only the Cancel button beside its progress bar stops
 */
public record Job(String title, DoubleSupplier progress, Optional<Runnable> cancel, boolean stopsOnEscape) {

    public static final DoubleSupplier UNKNOWN_PROGRESS = () -> -1;

    public static Job cancellable(String title, DoubleSupplier progress, Runnable cancel) {
        return new Job(title, progress, Optional.of(cancel), true);
    }

    public static Job uncancellable(String title) {
        return new Job(title, UNKNOWN_PROGRESS, Optional.empty(), false);
    }

    public void cancelIfPossible() {
        cancel.ifPresent(Runnable::run);
    }
}
