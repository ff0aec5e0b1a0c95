package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;

/**
 * The result for one file. Only the form that is printed is built.
 *
 * @param text what follows the name of the file; it may have several lines
 * @param fields writes the JSON fields that follow {@code file}
 */
record Report(Supplier<String> text, IOConsumer<JsonWriter> fields) {

    String toJson(String file) {
        StringWriter line = new StringWriter();
        try (JsonWriter json = new JsonWriter(line)) {
            json.beginObject().name("file").value(file);
            fields.accept(json);
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }
}
