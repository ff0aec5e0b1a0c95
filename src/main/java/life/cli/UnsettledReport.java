package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import life.text.Counts;

/** The census of a pattern that was not seen to settle. */
record UnsettledReport(long searched, boolean grewTooLarge) implements Report {

    @Override
    public String text() {
        return "not seen to settle by generation " + Counts.grouped(searched)
                + (grewTooLarge ? ", when it had grown too large to follow" : "; --limit looks further");
    }

    @Override
    public void writeFields(JsonWriter json) throws IOException {
        json.name("settled").nullValue();
        json.name("population").nullValue();
        json.name("objects").beginArray().endArray();
    }
}
