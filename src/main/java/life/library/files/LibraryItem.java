package life.library.files;

/** What the library can list: a built-in pattern, or a {@link FolderItem}. */
public interface LibraryItem {

    String title();
}
