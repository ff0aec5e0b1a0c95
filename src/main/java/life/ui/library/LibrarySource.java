package life.ui.library;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import life.library.Category;

/** What the Library tab can be set to show: the first few patterns, everything, one category of the built-in patterns, or a folder. */
public record LibrarySource(String title, Optional<Category> category, Optional<Path> folder) {

    /** The patterns for a newcomer. A search from here covers everything, as one from {@link #ALL} does. */
    public static final LibrarySource START = new LibrarySource("Start here", Optional.empty(), Optional.empty());

    /** The built-in patterns. A search also finds the files in all the folders. */
    public static final LibrarySource ALL = new LibrarySource("All", Optional.empty(), Optional.empty());

    public static LibrarySource of(Category category) {
        return new LibrarySource(category.title(), Optional.of(category), Optional.empty());
    }

    /** A folder or a zip archive, under its own name. */
    public static LibrarySource of(Path folder) {
        return of(Objects.requireNonNullElse(folder.getFileName(), folder).toString(), folder);
    }

    static LibrarySource of(String title, Path folder) {
        return new LibrarySource(title, Optional.empty(), Optional.of(folder));
    }
}
