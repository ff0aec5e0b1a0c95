package life.cli;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import life.analysis.Analysis;
import life.analysis.Census;
import life.analysis.Classification;
import life.analysis.Ending;
import life.analysis.Growth;
import life.analysis.Settling;
import life.core.Moment;
import life.format.Reading;
import life.library.PatternNames;
import life.text.Counts;

/** {@code life census}: runs each pattern until it settles, and counts what is left. */
final class CensusSubcommand extends FileSubcommand {

    private final Argument<Long> limit = Argument.limit();

    CensusSubcommand(Terminal terminal) {
        super(terminal, "Run patterns until they settle, and count the objects left.", "1..*");
        declare(files, each, limit, rule, ruleFolders, json);
    }

    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) {
        Census.requireCountable(reading.pattern().board());
        Moment start = reading.pattern().moment();
        Analysis analysis = new Analysis()
                .withLimit(limit.or(Analysis.DEFAULT_LIMIT))
                .withWatcher(progress.watcher(
                        start.generation(), reached -> "searched to generation " + Counts.grouped(reached)));
        Ending ending = analysis.ending(start);
        return Optional.of(
                ending instanceof Settling settling
                        ? settled(settling, analysis.census(settling.ash()))
                        : unsettled(ending));
    }

    private static Report settled(Settling settling, Census census) {
        BigInteger population = settling.ash().living().population();
        return new Report(
                () -> "settled at generation " + Counts.grouped(settling.generation()) + ", population "
                        + Counts.grouped(population) + table(census),
                fields -> {
                    fields.name("settled").value(settling.generation());
                    fields.name("population").value(population);
                    AnalysisJson.writeObjects(census.entries(), fields.name("objects"));
                    if (!census.unsettled().isEmpty()) {
                        fields.name("uncounted").value(census.unsettled().population());
                    }
                });
    }

    private static Report unsettled(Ending ending) {
        String text = ending instanceof Growth growth
                ? "keeps growing, so there is no ash to count\n  " + String.join("\n  ", growth.lines())
                : describe((Ending.Unknown) ending);
        return new Report(() -> text, fields -> {
            fields.name("settled").nullValue();
            fields.name("population").nullValue();
            fields.name("objects").beginArray().endArray();
            if (ending instanceof Growth growth) {
                AnalysisJson.writeGrowth(growth, fields);
            }
        });
    }

    private static String describe(Ending.Unknown unknown) {
        return "not seen to settle by generation " + Counts.grouped(unknown.searchedTo())
                + switch (unknown.limit()) {
                    case GENERATIONS -> "; --limit looks further";
                    case POPULATION -> ", when it had grown too large to follow";
                    case COORDINATES -> ", after which a cell would pass the coordinate limit of ±2^62";
                };
    }

    private static String table(Census census) {
        StringBuilder table = new StringBuilder();
        for (Census.ObjectCount entry : census.entries()) {
            Classification object = entry.classification();
            String name =
                    Objects.requireNonNullElse(object.name(), object.kind().label());
            String apgcode = object.apgcode();
            table.append(row(
                    entry.count(),
                    name,
                    apgcode == null
                            ? ""
                            : PatternNames.of(apgcode, entry.picture().automaton())));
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
}
