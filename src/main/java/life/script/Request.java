package life.script;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import life.core.Box;
import life.core.error.RefusalException;
import life.text.Failures;

/**
 * One message from Python: a JSON array of whether it waits for a reply, the name of a call, and the call's arguments.
 * The arguments are counted from 0.
 */
record Request(JsonArray parts) {

    boolean isAwaited() {
        return parts.get(0).getAsBoolean();
    }

    String name() {
        return parts.get(1).getAsString();
    }

    boolean isNull(int index) {
        return argument(index).isJsonNull();
    }

    String text(int index) {
        return argument(index).getAsString();
    }

    List<String> texts(int index) {
        return argument(index).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    boolean flag(int index) {
        return argument(index).getAsBoolean();
    }

    double real(int index) {
        return argument(index).getAsDouble();
    }

    long integer(int index) {
        try {
            return Long.parseLong(text(index));
        } catch (NumberFormatException notALong) {
            throw new RefusalException(Failures.quote(text(index)) + " is not a 64-bit integer", notALong);
        }
    }

    Path path(int index) {
        try {
            return Path.of(text(index));
        } catch (InvalidPathException notAPath) {
            throw new RefusalException(Failures.quote(text(index)) + " is not a file's name", notAPath);
        }
    }

    /** A rectangle that is given as four arguments. */
    Box box(int first) {
        return new Box(integer(first), integer(first + 1), integer(first + 2), integer(first + 3));
    }

    private JsonElement argument(int index) {
        return parts.get(index + 2);
    }
}
