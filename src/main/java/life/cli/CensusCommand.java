package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import life.analysis.Census;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;
import life.text.Counts;

/** {@code life census}: runs each pattern until it settles, and counts what is left. */
final class CensusCommand extends AnalysisCommand {

    CensusCommand(Terminal terminal) {
        super(terminal, "Run patterns until they settle, and count the objects left.");
    }

    @Override
    Report analyse(Moment start, long limit, ProgressLine progress) {
        RebasedMoment copy = RebasedMoment.of(start);
        Engine engine = Engine.automatic();
        SettlingSearch search = new SettlingSearch(copy.moment(), engine, Engine.automatic());
        long last = Math.min(copy.moment().generation() + limit, Moment.MAX_GENERATION);
        CancellationToken token = progress.tickingToken(
                () -> "searched to generation " + Counts.grouped(copy.originalGeneration(search.searched())));
        Optional<Moment> settled = search.find(last, token).map(Settling::moment);
        if (settled.isEmpty()) {
            return new UnsettledReport(
                    copy.originalGeneration(Math.min(search.searched(), last)), search.limitReached());
        }
        Moment ash = settled.get();
        return new CensusReport(
                copy.originalGeneration(ash.generation()), ash.board().population(), Census.of(ash, engine, token));
    }

    /** When a pattern settled, and the objects that it left. */
    private record CensusReport(long generation, BigInteger population, Census census) implements Report {

        @Override
        public String text() {
            StringBuilder text = new StringBuilder("settled at generation " + Counts.grouped(generation)
                    + ", population " + Counts.grouped(population));
            for (Census.ObjectCount entry : census.entries()) {
                String name = Objects.requireNonNullElse(
                        entry.classification().name(),
                        entry.classification().kind().label());
                String apgcode =
                        Objects.requireNonNullElse(entry.classification().apgcode(), "");
                text.append(row(Counts.grouped(entry.count()), name, apgcode));
            }
            if (!census.unsettled().isEmpty()) {
                text.append(row(Counts.grouped(census.unsettled().population()), "cells not split into objects", ""));
            }
            return text.toString();
        }

        @Override
        public void writeFields(JsonWriter json) throws IOException {
            json.name("settled").value(generation);
            json.name("population").value(population);
            json.name("objects").beginArray();
            for (Census.ObjectCount entry : census.entries()) {
                json.beginObject();
                json.name("apgcode").value(entry.classification().apgcode());
                json.name("name").value(entry.classification().name());
                json.name("count").value(entry.count());
                json.endObject();
            }
            json.endArray();
            if (!census.unsettled().isEmpty()) {
                json.name("uncounted").value(census.unsettled().population());
            }
        }

        private static String row(String count, String name, String apgcode) {
            return "\n" + "%8s  %-24s %s".formatted(count, name, apgcode).stripTrailing();
        }
    }

    /** A pattern that was not seen to settle by a generation, and the limit that ended the search, if any. */
    private record UnsettledReport(long searched, Optional<SettlingSearch.Limit> limit) implements Report {

        @Override
        public String text() {
            String reason = limit.map(reached -> switch (reached) {
                        case POPULATION -> ", when it had grown too large to follow";
                        case COORDINATES -> ", after which a cell would pass the coordinate limit of ±2^62";
                    })
                    .orElse("; --limit looks further");
            return "not seen to settle by generation " + Counts.grouped(searched) + reason;
        }

        @Override
        public void writeFields(JsonWriter json) throws IOException {
            json.name("settled").nullValue();
            json.name("population").nullValue();
            json.name("objects").beginArray().endArray();
        }
    }
}
