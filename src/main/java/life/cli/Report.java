package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;

/** What a command found out about one file, in both of its forms. */
interface Report {

    /** For people. It follows the file's name, and may go on over further lines. */
    String text();

    /** For programs: the fields that follow {@code file} in the line's object. */
    void writeFields(JsonWriter json) throws IOException;
}
