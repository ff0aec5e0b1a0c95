package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import life.analysis.Identity;
import org.jspecify.annotations.Nullable;

/** What a pattern is. */
record IdentityReport(Identity identity) implements Report {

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
