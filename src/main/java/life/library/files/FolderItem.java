package life.library.files;

import java.nio.file.Path;

/**
 * A pattern file, or a folder or zip archive that can be listed in turn.
 *
 * @param path for anything inside an archive, the path as if the archive were a folder
 */
public record FolderItem(Path path, boolean isFolder) implements LibraryItem {

    /** A folder's name, or a file's name without its ending. */
    @Override
    public String title() {
        return isFolder ? String.valueOf(path.getFileName()) : PatternFiles.titleOf(path);
    }
}
