package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import life.analysis.Identity;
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
        return new IdentityReport(
                Identity.of(start, limit, Engine.automatic(), progress.tickingToken(() -> "searching")));
    }

    private record IdentityReport(Identity identity) implements Report {

        @Override
        public String text() {
            return identity.summary();
        }

        @Override
        public void writeFields(JsonWriter json) throws IOException {
            json.name("kind").value(identity.kind().label());
            json.name("period").value(ifRepeating(identity.period()));
            json.name("dx").value(ifRepeating(identity.dx()));
            json.name("dy").value(ifRepeating(identity.dy()));
            json.name("apgcode").value(identity.apgcode());
            json.name("name").value(identity.name());
        }

        private @Nullable Long ifRepeating(long number) {
            return identity.repeats() ? number : null;
        }
    }
}
