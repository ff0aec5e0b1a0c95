package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import life.cli.Terminal.OutputLostException;
import life.text.Memory;

/** Why the work on a file came to nothing. */
record FailureReport(String text) implements Report {

    /** Refusals come with a message for the user. Anything else is a fault of the program, and is called one. */
    static FailureReport of(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return new FailureReport(Memory.exhausted());
        }
        boolean refusal = thrown instanceof IOException
                || thrown instanceof IllegalArgumentException
                || thrown instanceof ArithmeticException
                || thrown instanceof OutputLostException;
        String message = thrown.getMessage();
        return new FailureReport(refusal && message != null ? message : "internal error: " + thrown);
    }

    @Override
    public void writeFields(JsonWriter json) throws IOException {
        json.name("error").value(text);
    }
}
