package life.cli;

import life.analysis.Identity;
import life.core.Moment;

/** {@code life identify}: says what each pattern is. */
final class IdentifyCommand extends AnalysisCommand {

    IdentifyCommand(Terminal terminal) {
        super(terminal, "Say whether patterns are still lifes, oscillators or spaceships.");
    }

    @Override
    Report analyse(Moment start, long limit, ProgressLine progress) {
        return new IdentityReport(Identity.of(start, limit, progress.ticking(() -> "searching")));
    }
}
