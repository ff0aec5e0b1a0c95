package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.analysis.Classification;
import life.analysis.SettlingSearch;
import life.analysis.identify.Identification;
import life.analysis.identify.Measurements;
import life.analysis.identify.RuleRange;
import life.engine.Engine;
import life.format.Reading;

/** {@code life identify}: classifies and measures each pattern, and names what grows in it. */
final class IdentifyCommand extends FileCommand {

    private final Argument<Long> limit = Argument.limit();
    private final Argument<Boolean> details =
            Argument.flag("--details", "Add heat, volatility and the range of rules. JSON always has them.");

    IdentifyCommand(Terminal terminal) {
        super(terminal, "Recognise still lifes, oscillators, spaceships, guns and puffers.", "1..*");
        declare(files, limit, rule, ruleFolders, details, json);
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) {
        Identification found = Identification.of(
                reading.pattern().moment(),
                limit.or(SettlingSearch.DEFAULT_LIMIT),
                Engine.automatic(),
                progress.tickingToken(() -> "searching"));
        return Optional.of(new Report(() -> text(found), fields -> {
            writeClassification(found.classification(), fields);
            writeMeasurements(found.measurements(), fields);
            AnalysisJson.writeGrowth(found.growth(), fields);
        }));
    }

    private String text(Identification found) {
        List<String> lines = new ArrayList<>(found.summary(Classification::summary));
        if (details.or(false)) {
            lines.addAll(found.measurements().describe());
        }
        return String.join("\n  ", lines);
    }

    private static void writeClassification(Classification found, JsonWriter fields) throws IOException {
        fields.name("kind").value(found.kind().label());
        fields.name("period").value(found.repeats() ? found.period() : null);
        fields.name("dx").value(found.repeats() ? found.dx() : null);
        fields.name("dy").value(found.repeats() ? found.dy() : null);
        fields.name("apgcode").value(found.apgcode());
        fields.name("name").value(found.name());
    }

    /** A measurement that does not apply is left out. */
    private static void writeMeasurements(Measurements measurements, JsonWriter fields) throws IOException {
        if (measurements.heat().isPresent()) {
            fields.name("heat").value(measurements.heat().getAsDouble());
        }
        if (measurements.volatility().isPresent()) {
            fields.name("volatility").value(measurements.volatility().get().plain());
            fields.name("strictVolatility")
                    .value(measurements.volatility().get().strict());
        }
        for (RuleRange range : measurements.ruleRanges()) {
            String name = switch (range.family()) {
                case LIFE_LIKE -> "lifeLikeRules";
                case ISOTROPIC -> "isotropicRules";
            };
            fields.name(name).beginObject();
            fields.name("min").value(range.min().toString());
            fields.name("max").value(range.max().toString());
            fields.endObject();
        }
    }
}
