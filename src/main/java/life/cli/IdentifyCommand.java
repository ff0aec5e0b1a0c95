package life.cli;

import java.util.Optional;
import life.analysis.Classification;
import life.analysis.SettlingSearch;
import life.engine.Engine;
import life.format.Reading;

/** {@code life identify}: classifies each pattern. */
final class IdentifyCommand extends FileCommand {

    private final Argument<Long> limit = Argument.limit();

    IdentifyCommand(Terminal terminal) {
        super(terminal, "Say whether patterns are still lifes, oscillators or spaceships.", "1..*");
        declare(files, limit, rule, json);
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) {
        Classification found = Classification.of(
                reading.pattern().moment(),
                limit.or(SettlingSearch.DEFAULT_LIMIT),
                Engine.automatic(),
                progress.tickingToken(() -> "searching"));
        return Optional.of(new Report(found::summary, fields -> {
            fields.name("kind").value(found.kind().label());
            fields.name("period").value(found.repeats() ? found.period() : null);
            fields.name("dx").value(found.repeats() ? found.dx() : null);
            fields.name("dy").value(found.repeats() ? found.dy() : null);
            fields.name("apgcode").value(found.apgcode());
            fields.name("name").value(found.name());
        }));
    }
}
