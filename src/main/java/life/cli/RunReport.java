package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Optional;
import life.core.Box;
import life.core.Moment;
import life.text.Counts;

/** Where a run ended. */
record RunReport(Moment moment) implements Report {

    @Override
    public String text() {
        return "generation " + Counts.grouped(moment.generation())
                + ", population " + Counts.grouped(moment.board().population())
                + moment.board().bounds().map(RunReport::extent).orElse("")
                + ", rule " + rule();
    }

    @Override
    public void writeFields(JsonWriter json) throws IOException {
        json.name("rule").value(rule());
        json.name("generation").value(moment.generation());
        json.name("population").value(moment.board().population());
        json.name("bounds");
        Optional<Box> bounds = moment.board().bounds();
        if (bounds.isEmpty()) {
            json.nullValue();
            return;
        }
        Box box = bounds.get();
        json.beginObject();
        json.name("x").value(box.x()).name("y").value(box.y());
        json.name("width").value(box.width()).name("height").value(box.height());
        json.endObject();
    }

    private String rule() {
        return moment.board().rule().toString() + moment.board().edges();
    }

    private static String extent(Box box) {
        return ", " + Counts.grouped(box.width()) + " × " + Counts.grouped(box.height()) + " at (" + box.x() + ", "
                + box.y() + ")";
    }
}
