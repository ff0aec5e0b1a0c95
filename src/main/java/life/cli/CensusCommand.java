package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import life.analysis.Census;
import life.analysis.Classification;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.growth.GrowingObject;
import life.analysis.growth.GrowthSummary;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.format.Reading;
import life.text.Counts;

/** {@code life census}: runs each pattern until it settles, and counts what is left. */
final class CensusCommand extends FileCommand {

    private final Argument<Long> limit = Argument.limit();

    CensusCommand(Terminal terminal) {
        super(terminal, "Run patterns until they settle, and count the objects left.", "1..*");
        declare(files, limit, rule, ruleFolders, json);
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) {
        Census.requireCountable(reading.pattern().board());
        RebasedMoment copy = RebasedMoment.of(reading.pattern().moment());
        Engine engine = Engine.automatic();
        SettlingSearch search = new SettlingSearch(copy.moment(), engine, Engine.automatic());
        long last =
                Math.min(copy.moment().generation() + limit.or(SettlingSearch.DEFAULT_LIMIT), Moment.MAX_GENERATION);
        CancellationToken token = progress.tickingToken(
                () -> "searched to generation " + Counts.grouped(copy.originalGeneration(search.searched())));
        Optional<Moment> settled = search.find(last, token).map(Settling::moment);
        if (settled.isEmpty()) {
            List<GrowingObject> growth = copy.moment().board().edges().isInfinite()
                    ? GrowingObject.findAll(copy.moment(), limit.or(SettlingSearch.DEFAULT_LIMIT), engine, token)
                    : List.of();
            return Optional.of(unsettled(copy.originalGeneration(Math.min(search.searched(), last)), search, growth));
        }
        long generation = copy.originalGeneration(settled.get().generation());
        BigInteger population = settled.get().board().living().population();
        Census census = Census.of(settled.get(), engine, token);
        return Optional.of(new Report(
                () -> "settled at generation " + Counts.grouped(generation) + ", population "
                        + Counts.grouped(population) + table(census),
                fields -> {
                    fields.name("settled").value(generation);
                    fields.name("population").value(population);
                    writeObjects(census, fields);
                }));
    }

    private static Report unsettled(long generation, SettlingSearch search, List<GrowingObject> growth) {
        String reason = search.limitReached()
                .map(reached -> switch (reached) {
                    case POPULATION -> ", when it had grown too large to follow";
                    case COORDINATES -> ", after which a cell would pass the coordinate limit of ±2^62";
                })
                .orElse("; --limit looks further");
        String text = growth.isEmpty()
                ? "not seen to settle by generation " + Counts.grouped(generation) + reason
                : "keeps growing, so there is no ash to count\n  " + String.join("\n  ", GrowthSummary.lines(growth));
        return new Report(() -> text, fields -> {
            fields.name("settled").nullValue();
            fields.name("population").nullValue();
            fields.name("objects").beginArray().endArray();
            AnalysisJson.writeGrowth(growth, fields);
        });
    }

    private static String table(Census census) {
        StringBuilder table = new StringBuilder();
        for (Census.ObjectCount entry : census.entries()) {
            Classification object = entry.classification();
            String name =
                    Objects.requireNonNullElse(object.name(), object.kind().label());
            table.append(row(entry.count(), name, Objects.requireNonNullElse(object.apgcode(), "")));
        }
        if (!census.unsettled().isEmpty()) {
            table.append(row(census.unsettled().populationAsLong(), "cells not split into objects", ""));
        }
        return table.toString();
    }

    private static String row(long count, String name, String apgcode) {
        return "\n"
                + "%8s  %-24s %s"
                        .formatted(Counts.grouped(count), name, apgcode)
                        .stripTrailing();
    }

    private static void writeObjects(Census census, JsonWriter fields) throws IOException {
        AnalysisJson.writeObjects(census.entries(), fields.name("objects"));
        if (!census.unsettled().isEmpty()) {
            fields.name("uncounted").value(census.unsettled().population());
        }
    }
}
