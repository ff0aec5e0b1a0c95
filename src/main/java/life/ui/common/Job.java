package life.ui.common;

import java.util.function.DoubleSupplier;

/**
 * Background work that the user may be waiting for.
 *
 * @param progress from 0 to 1, or negative if it is unknown
 * @param cancel asks the work to stop; it may still succeed if it was nearly done
 */
public record Job(JobType type, String title, DoubleSupplier progress, Runnable cancel) {

    /** Decides how a job may be cancelled, and lets a command find the jobs that it started earlier. */
    public enum JobType {
        ORDINARY,
        OPEN,
        FIND_APPEARANCE,
        FIND_PATTERN,
        FIND_REACTION,
        EXPORT,
        /** Saves run one at a time and in order. Only the Cancel button stops one, and Esc does not. */
        SAVE,
        UNCANCELLABLE
    }

    /** An ordinary job whose progress is unknown. */
    public Job(String title, Runnable cancel) {
        this(JobType.ORDINARY, title, () -> -1, cancel);
    }
}
