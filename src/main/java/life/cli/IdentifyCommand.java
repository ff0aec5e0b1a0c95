package life.cli;

import life.analysis.Identity;
import life.core.Moment;
import picocli.CommandLine.Command;

/** {@code life identify}: says what each pattern is. */
@Command(name = "identify", description = "Say whether patterns are still lifes, oscillators or spaceships.")
final class IdentifyCommand extends SearchCommand {

    IdentifyCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Report search(Moment start, long limit, Progress progress) {
        return new IdentityReport(Identity.of(start, limit, progress.ticking(() -> "searching")));
    }
}
