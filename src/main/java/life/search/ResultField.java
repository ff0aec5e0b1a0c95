package life.search;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import life.core.error.RefusalException;

/**
 * A JSON value in a result file. Reading it as the wrong type throws a {@link RefusalException} that gives its path.
 *
 * @param path such as {@code objects[2].count}; empty for the whole file
 */
record ResultField(String path, JsonElement value) {

    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();
    private static final Pattern COUNT = Pattern.compile("1?\\d{1,18}");

    static ResultField parse(String text) {
        try {
            JsonElement json = STRICT.fromJson(text, JsonElement.class);
            if (json == null || !json.isJsonObject() || !json.getAsJsonObject().has("format")) {
                throw new RefusalException("it is not a search result");
            }
            return new ResultField("", json);
        } catch (JsonParseException e) {
            throw new RefusalException("it is not a search result: it is not JSON, or is cut short", e);
        }
    }

    ResultField get(String name) {
        require(value.isJsonObject(), "is not an object");
        String childPath = path.isEmpty() ? name : path + "." + name;
        JsonElement child = value.getAsJsonObject().get(name);
        if (child == null) {
            throw damaged(childPath, "is missing");
        }
        return new ResultField(childPath, child);
    }

    boolean isNull() {
        return value.isJsonNull();
    }

    String text() {
        require(value instanceof JsonPrimitive primitive && primitive.isString(), "is not text");
        return value.getAsString();
    }

    long count() {
        require(
                value instanceof JsonPrimitive primitive
                        && primitive.isNumber()
                        && COUNT.matcher(primitive.getAsString()).matches(),
                "is not a whole number of 0 or more");
        return value.getAsLong();
    }

    <T> List<T> list(Function<ResultField, T> read) {
        require(value.isJsonArray(), "is not a list");
        JsonArray items = value.getAsJsonArray();
        return IntStream.range(0, items.size())
                .mapToObj(i -> read.apply(new ResultField(path + "[" + i + "]", items.get(i))))
                .toList();
    }

    /** A list in which no two items have the same key. */
    <T> List<T> distinctList(Function<ResultField, T> read, Function<T, ?> key) {
        List<T> items = list(read);
        require(items.stream().map(key).distinct().count() == items.size(), "has an entry twice");
        return items;
    }

    void require(boolean holds, String fault) {
        if (!holds) {
            throw damaged(path, fault);
        }
    }

    private static RefusalException damaged(String path, String fault) {
        return new RefusalException("the search result is damaged: '" + path + "' " + fault);
    }
}
