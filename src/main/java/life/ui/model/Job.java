package life.ui.model;

import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * Work in the background that the user may be waiting for.
 *
 * @param progress from 0 to 1, or negative if it cannot be told
 * @param cancel empty for work that must run to its end
 */
public record Job(String title, DoubleSupplier progress, Optional<Runnable> cancel) {

    static final DoubleSupplier UNKNOWN_PROGRESS = () -> -1;

    Job(String title, DoubleSupplier progress, Runnable cancel) {
        this(title, progress, Optional.of(cancel));
    }
}
