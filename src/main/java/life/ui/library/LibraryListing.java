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
import life.library.files.FolderItem;
import life.library.files.FolderScanner;
import life.library.files.LibraryItem;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.BackgroundTask;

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
    private final BackgroundTask scanning;
    private final ObservableList<LibraryItem> items = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper placeholder = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<Place> place =
            new ReadOnlyObjectWrapper<>(new Place(LibrarySource.START, Optional.empty()));
    private String words = "";

    /** The files to search. They are listed when a search begins, and kept until it is cleared or the place changes. */
    private Optional<FileIndex> index = Optional.empty();

    public LibraryListing(LibraryFolders folders, Executor background) {
        this.folders = folders;
        this.scanning = new BackgroundTask(background);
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

    /** Whether the rows are only the few patterns for a newcomer. */
    public boolean showsStarters() {
        return words.isEmpty() && place.get().source().equals(LibrarySource.START);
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
            scanning.start(
                    progress -> new FileIndex(searched, CancellationToken.threadInterrupt()),
                    this::keep,
                    this::explain);
        }
    }

    private void listMatches() {
        LibrarySource source = place.get().source();
        placeholder.set(scanning.isRunning() ? placeholder.get() : NO_MATCH);
        items.setAll((showsStarters() ? Library.starters() : Library.search(words))
                .stream()
                        .filter(entry -> source.folder().isEmpty())
                        .filter(entry ->
                                source.category().map(entry.category()::equals).orElse(true))
                        .toList());
        index.ifPresent(this::addMatches);
    }

    private void keep(FileIndex files) {
        index = Optional.of(files);
        placeholder.set(NO_MATCH);
        addMatches(files);
    }

    private void addMatches(FileIndex files) {
        items.addAll(files.search(words).stream()
                .map(file -> new FolderItem(file, false))
                .toList());
    }

    private List<Path> searchedFolders() {
        List<LibrarySource> all = folders.allProperty().get();
        return List.of(LibrarySource.START, LibrarySource.ALL)
                        .contains(place.get().source())
                ? all.stream().flatMap(source -> source.folder().stream()).toList()
                : place.get().folder().stream().toList();
    }

    private void listFolder(Path folder) {
        boolean mine = folders.myPatterns().folder().equals(Optional.of(folder));
        placeholder.set("Reading the folder…");
        scanning.start(
                progress -> mine && Files.notExists(folder) ? List.<FolderItem>of() : FolderScanner.list(folder),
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
