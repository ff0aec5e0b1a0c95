package life.analysis;

import java.util.function.BooleanSupplier;
import life.core.Moment;
import org.jspecify.annotations.Nullable;

/** Narrows down the first moment of a run at which a proof holds. A cancelled search goes on where it was. */
final class Bisection {

    private final Proof proof;
    private final Moment start;
    private final Runner runner;
    private Moment early;
    private boolean earlyIsUnsettled;
    private Moment settled;
    private @Nullable Settling result;

    /** The early moment is a guess at an unsettled one, which saves running from the start if it is right. */
    Bisection(Proof proof, Moment start, Moment early, Moment settled, Runner runner) {
        this.proof = proof;
        this.start = start;
        this.runner = runner;
        this.early = early;
        this.settled = settled;
    }

    Settling find(BooleanSupplier cancelled) {
        while (!earlyIsUnsettled && settled.generation() > start.generation()) {
            if (proof.holdsAt(early, cancelled)) {
                settled = early;
                early = start;
            } else {
                earlyIsUnsettled = true;
            }
        }
        while (settled.generation() - early.generation() > 1) {
            Moment middle = runner.from(early).runTo((early.generation() + settled.generation()) / 2, cancelled);
            if (proof.holdsAt(middle, cancelled)) {
                settled = middle;
            } else {
                early = middle;
            }
        }
        if (result == null) {
            result = proof.settlingAt(settled);
        }
        return result;
    }
}
