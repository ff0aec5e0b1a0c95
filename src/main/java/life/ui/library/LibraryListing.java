package life.ui.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import life.concurrent.CancellationToken;
import life.library.FileIndex;
import life.library.Library;
import life.library.files.FolderScanner;
import life.text.Failures;
import life.ui.library.LibraryItem.BuiltInItem;
import life.ui.library.LibraryItem.FileItem;
import life.ui.library.LibraryItem.SubfolderItem;
import life.ui.service.LatestTask;
import life.ui.service.Sentences;

/**
 * The rows of the Library tab, for a place and the words of a search. Built-in patterns are listed at once, and files
 * follow from the background. A search covers every level below the place.
 */
public final class LibraryListing {

    /** A source, and for a folder, the subfolder of it that is shown. */
    public record Place(LibrarySource source, Optional<Path> folder) {

        public boolean isSubfolder() {
            return !folder.equals(source.folder());
        }
    }

    private static final String NO_MATCH = "No pattern matches.";

    private final LibraryFolders folders;
    private final LatestTask scanning;
    private final ObservableList<LibraryItem> items = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper placeholder = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<Place> place =
            new ReadOnlyObjectWrapper<>(new Place(LibrarySource.ALL, Optional.empty()));
    private String words = "";

    /** It is built for the first letter of a search, and kept until the search or the place is left. */
    private Optional<FileIndex> index = Optional.empty();

    public LibraryListing(LibraryFolders folders, Executor background) {
        this.folders = folders;
        this.scanning = new LatestTask(background);
        reload();
    }

    public ObservableList<LibraryItem> items() {
        return items;
    }

    /** What to say while there are no rows. */
    public ReadOnlyStringProperty placeholderProperty() {
        return placeholder.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Place> placeProperty() {
        return place.getReadOnlyProperty();
    }

    public void show(LibrarySource source) {
        visit(new Place(source, source.folder()));
    }

    public void enter(Path subfolder) {
        visit(new Place(place.get().source(), Optional.of(subfolder)));
    }

    public void goUp() {
        if (place.get().isSubfolder()) {
            place.get().folder().map(Path::getParent).ifPresent(this::enter);
        }
    }

    public void search(String text) {
        boolean continued = !words.isEmpty() && !text.isBlank();
        words = text.strip();
        if (continued) {
            listMatches();
        } else {
            reload();
        }
    }

    private void visit(Place next) {
        place.set(next);
        reload();
    }

    private void reload() {
        scanning.cancel();
        index = Optional.empty();
        listMatches();
        List<Path> searched = searchedFolders();
        if (words.isEmpty()) {
            place.get().folder().ifPresent(this::listFolder);
        } else if (!searched.isEmpty()) {
            placeholder.set("Searching…");
            scanning.run(() -> FileIndex.of(searched, CancellationToken.threadInterrupt()), this::keep, this::explain);
        }
    }

    private void listMatches() {
        LibrarySource source = place.get().source();
        placeholder.set(scanning.isRunning() ? placeholder.get() : NO_MATCH);
        items.setAll(Library.search(words).stream()
                .filter(entry -> source.folder().isEmpty())
                .filter(entry -> source.category().map(entry.category()::equals).orElse(true))
                .map(BuiltInItem::new)
                .toList());
        index.ifPresent(this::addMatches);
    }

    private void keep(FileIndex files) {
        index = Optional.of(files);
        placeholder.set(NO_MATCH);
        addMatches(files);
    }

    private void addMatches(FileIndex files) {
        items.addAll(files.search(words).stream().map(FileItem::new).toList());
    }

    private List<Path> searchedFolders() {
        List<LibrarySource> all = folders.allProperty().get();
        return place.get().source().equals(LibrarySource.ALL)
                ? all.stream().flatMap(source -> source.folder().stream()).toList()
                : place.get().folder().stream().toList();
    }

    private void listFolder(Path folder) {
        boolean mine = folders.myPatterns().folder().equals(Optional.of(folder));
        placeholder.set("Reading the folder…");
        scanning.run(
                () -> mine && Files.notExists(folder)
                        ? List.<LibraryItem>of()
                        : FolderScanner.list(folder).stream()
                                .<LibraryItem>map(item ->
                                        item.isFolder() ? new SubfolderItem(item.path()) : new FileItem(item.path()))
                                .toList(),
                found -> {
                    items.setAll(found);
                    placeholder.set(
                            mine
                                    ? "Select some cells, and choose Add to My Patterns in the File menu."
                                    : "There are no pattern files here.");
                },
                this::explain);
    }

    private void explain(Throwable failure) {
        placeholder.set(Sentences.of(Failures.describe(failure)));
    }
}
