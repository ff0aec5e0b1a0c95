package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;

/** The result for one file, as text and as JSON. */
interface Report {

    /** The text that follows the name of the file. It may have several lines. */
    String text();

    /** Writes the JSON fields that follow {@code file}. */
    void writeFields(JsonWriter json) throws IOException;
}
