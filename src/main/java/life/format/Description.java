package life.format;

import java.util.List;

/** The words that travel with a pattern. A name or an author that is not known is the empty text. */
public record Description(String name, String author, List<String> comments) {

    public static final Description NONE = new Description("", "", List.of());

    public Description {
        comments = List.copyOf(comments);
    }
}
