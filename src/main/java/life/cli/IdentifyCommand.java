package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import life.analysis.Classification;
import life.core.Moment;
import life.engine.Engine;
import org.jspecify.annotations.Nullable;

/** {@code life identify}: classifies each pattern. */
final class IdentifyCommand extends AnalysisCommand {

    IdentifyCommand(Terminal terminal) {
        super(terminal, "Say whether patterns are still lifes, oscillators or spaceships.");
    }

    @Override
    Report analyse(Moment start, long limit, ProgressLine progress) {
        return new ClassificationReport(
                Classification.of(start, limit, Engine.automatic(), progress.tickingToken(() -> "searching")));
    }

    private record ClassificationReport(Classification classification) implements Report {

        @Override
        public String text() {
            return classification.summary();
        }

        @Override
        public void writeFields(JsonWriter json) throws IOException {
            json.name("kind").value(classification.kind().label());
            json.name("period").value(ifRepeating(classification.period()));
            json.name("dx").value(ifRepeating(classification.dx()));
            json.name("dy").value(ifRepeating(classification.dy()));
            json.name("apgcode").value(classification.apgcode());
            json.name("name").value(classification.name());
        }

        private @Nullable Long ifRepeating(long number) {
            return classification.repeats() ? number : null;
        }
    }
}
