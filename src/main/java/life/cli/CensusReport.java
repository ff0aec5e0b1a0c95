package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Objects;
import life.analysis.Census;
import life.core.Moment;
import life.text.Counts;

/** When a pattern settled, and the objects that it left. */
record CensusReport(Moment settled, Census census) implements Report {

    @Override
    public String text() {
        StringBuilder text = new StringBuilder("settled at generation " + Counts.grouped(settled.generation())
                + ", population " + Counts.grouped(settled.board().population()));
        for (Census.Entry entry : census.entries()) {
            String name = Objects.requireNonNullElse(
                    entry.identity().name(), entry.identity().kind().label());
            String apgcode = Objects.requireNonNullElse(entry.identity().apgcode(), "");
            text.append(row(Counts.grouped(entry.count()), name, apgcode));
        }
        if (!census.unsettled().isEmpty()) {
            text.append(row(Counts.grouped(census.unsettled().population()), "cells not split into objects", ""));
        }
        return text.toString();
    }

    @Override
    public void writeFields(JsonWriter json) throws IOException {
        json.name("settled").value(settled.generation());
        json.name("population").value(settled.board().population());
        json.name("objects").beginArray();
        for (Census.Entry entry : census.entries()) {
            json.beginObject();
            json.name("apgcode").value(entry.identity().apgcode());
            json.name("name").value(entry.identity().name());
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
