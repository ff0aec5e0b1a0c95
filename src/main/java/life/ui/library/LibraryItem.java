package life.ui.library;

import java.nio.file.Path;
import life.library.LibraryEntry;
import life.library.files.PatternFiles;

/** A row of the Library tab. */
public sealed interface LibraryItem {

    String title();

    /** A pattern that ships with the app. */
    record BuiltInItem(LibraryEntry entry) implements LibraryItem {
        @Override
        public String title() {
            return entry.name();
        }
    }

    /** A pattern file, which may be in a zip archive. */
    record FileItem(Path path) implements LibraryItem {
        @Override
        public String title() {
            return PatternFiles.titleOf(path);
        }
    }

    /** A folder or a zip archive. */
    record SubfolderItem(Path path) implements LibraryItem {
        @Override
        public String title() {
            return String.valueOf(path.getFileName());
        }
    }
}
