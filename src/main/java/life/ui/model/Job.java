package life.ui.model;

import java.util.function.DoubleSupplier;

/**
 * Work in the background that the user may be waiting for.
 *
 * @param progress from 0 to 1, or negative if it cannot be told
 */
public record Job(String title, DoubleSupplier progress, Runnable cancel) {

    static final double UNKNOWN_PROGRESS = -1;
}
