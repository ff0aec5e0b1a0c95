package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.analysis.Analysis;
import life.analysis.Classification;
import life.analysis.Identification;
import life.analysis.Measurements;
import life.analysis.RuleRange;
import life.analysis.Shape;
import life.cli.FileSubcommand.Report;
import life.core.rule.Automaton;
import life.format.Reading;

/** {@code life identify}: classifies and measures each pattern, and names what grows in it. */
final class IdentifySubcommand extends FileSubcommand {

    private final Argument<Long> limit = Argument.limit();
    private final Argument<Boolean> details = Argument.flag(
            "--details",
            "Add the population, bounding box, mod, heat, volatility and range of rules. JSON always has them.");

    IdentifySubcommand(Terminal terminal) {
        super(terminal, "Recognise still lifes, oscillators, spaceships, guns and puffers.", "1..*");
        declare(files, each, limit, rule, ruleFolders, details, json);
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) {
        Identification found = new Analysis()
                .withLimit(limit.or(Analysis.DEFAULT_LIMIT))
                .withWatcher(progress.watcher(0, reached -> "searching"))
                .identify(reading.pattern().moment());
        return Optional.of(new Report(
                () -> text(found, reading.pattern().board().automaton()), fields -> {
                    writeClassification(found.classification(), fields);
                    writeFinalState(
                            found.finalState(), reading.pattern().moment().generation(), fields);
                    writeMeasurements(found.measurements(), fields);
                    if (found.growth().isPresent()) {
                        AnalysisJson.writeGrowth(found.growth().get(), fields);
                    }
                }));
    }

    private String text(Identification found, Automaton automaton) {
        List<String> lines = new ArrayList<>(found.summary(automaton));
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

    /** A pattern that repeats is settled at its first generation. */
    private static void writeFinalState(Classification end, long first, JsonWriter fields) throws IOException {
        long settled = end.repeats() ? first : end.generation();
        fields.name("settled").value(end.kind() == Classification.Kind.UNKNOWN ? null : settled);
        fields.name("finalPeriod").value(end.finalPeriod() == 0 ? null : end.finalPeriod());
    }

    private static void writeShape(Shape shape, JsonWriter fields) throws IOException {
        fields.name("minPopulation").value(shape.minPopulation());
        fields.name("maxPopulation").value(shape.maxPopulation());
        if (shape.boundingBox().isPresent()) {
            fields.name("boxWidth").value(shape.boundingBox().get().width());
            fields.name("boxHeight").value(shape.boundingBox().get().height());
        }
        if (shape.mod().isPresent()) {
            fields.name("mod").value(shape.mod().getAsInt());
        }
    }

    /** A measurement that does not apply is left out. */
    private static void writeMeasurements(Measurements measurements, JsonWriter fields) throws IOException {
        if (measurements.shape().isPresent()) {
            writeShape(measurements.shape().get(), fields);
        }
        if (measurements.heat().isPresent()) {
            fields.name("heat").value(measurements.heat().getAsDouble());
        }
        if (measurements.volatility().isPresent()) {
            fields.name("volatility").value(measurements.volatility().get().plain());
            fields.name("strictVolatility")
                    .value(measurements.volatility().get().strict());
        }
        for (RuleRange range : measurements.ruleRanges()) {
            String name = switch (range.space()) {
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
