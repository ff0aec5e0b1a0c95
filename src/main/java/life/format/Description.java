package life.format;

import java.util.List;

/** A pattern's metadata: name, author and comments. An unknown name or author is the empty string. */
public record Description(String name, String author, List<String> comments) {

    public static final Description NONE = new Description("", "", List.of());

    public Description {
        comments = List.copyOf(comments);
    }
}
