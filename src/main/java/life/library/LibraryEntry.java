package life.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import life.format.Description;
import life.format.Pattern;
import life.format.PatternReader;
import life.io.Resources;
import life.library.files.LibraryItem;

/**
 * A pattern of the library.
 *
 * @param names its main name, followed by its aliases
 * @param credit who found it and when, such as "Bill Gosper, 1970"; empty if that is not known
 * @param description a sentence or two on why it is interesting
 */
public record LibraryEntry(
        List<String> names, Category category, Behaviour behaviour, String credit, String description)
        implements LibraryItem {

    public LibraryEntry {
        names = List.copyOf(names);
    }

    /** Parses a row of index.tsv: names, category, behaviour, credit and description. */
    static LibraryEntry parse(String[] fields) {
        return new LibraryEntry(
                List.of(fields[0].split(";", -1)),
                Category.valueOf(fields[1]),
                Behaviour.parse(fields[2]),
                fields[3],
                fields[4]);
    }

    public String name() {
        return names.get(0);
    }

    @Override
    public String title() {
        return name();
    }

    /** What it does, in a few words, such as "Fires every 30 steps". */
    public String summary() {
        return behaviour.summary();
    }

    /** Loads the pattern, on the infinite plane with its top-left corner at (0, 0). */
    public Pattern pattern() {
        String cells = Resources.text(LibraryEntry.class, "patterns/" + NameMatcher.key(name()) + ".rle");
        try {
            return new Pattern(
                    new PatternReader().parse(cells).pattern().moment(),
                    new Description(
                            name(),
                            credit,
                            List.of(description, behaviour.terms().orElse(summary()))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The parameter of this method and of the three below is a {@linkplain NameMatcher#key key}. */
    boolean hasName(String key) {
        return names.stream().map(NameMatcher::key).anyMatch(key::equals);
    }

    boolean hasInName(String key) {
        return names.stream().map(NameMatcher::key).anyMatch(name -> name.contains(key));
    }

    boolean mentions(String key) {
        return hasInName(key)
                || Stream.of(category.title(), summary(), behaviour.terms().orElse(""), credit, description)
                        .anyMatch(text -> NameMatcher.startsAWord(key, text));
    }

    int distanceFrom(String key) {
        return names.stream()
                .mapToInt(name -> NameMatcher.editDistance(key, NameMatcher.key(name)))
                .min()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return name();
    }
}
