package life.ui.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.io.GollyInstallation;
import life.library.files.FolderList;
import life.ui.common.ApplicationServices;
import life.ui.common.BackgroundTask;
import life.ui.common.BackgroundTask.Work;
import org.apache.commons.io.function.IORunnable;

/** The folders in the library: My patterns, Golly's if it is installed, and those that the user has added. */
public final class LibraryFolders {

    private final ApplicationServices application;
    private final Consumer<Throwable> onFailure;
    private final FolderList stored;
    private final LibrarySource myPatterns;
    private final ReadOnlyObjectWrapper<List<LibrarySource>> all;
    private Optional<LibrarySource> golly = Optional.empty();
    private List<LibrarySource> added = List.of();

    /** Starts looking for the folders in the background. */
    public LibraryFolders(ApplicationServices application, Consumer<Throwable> onFailure) {
        this.application = application;
        this.onFailure = onFailure;
        this.stored = new FolderList(application.directories().settings());
        this.myPatterns =
                LibrarySource.of("My patterns", application.directories().patterns());
        this.all = new ReadOnlyObjectWrapper<>(List.of(myPatterns));
        update(
                progress -> GollyInstallation.folder(),
                found -> golly = found.map(folder -> LibrarySource.of("Golly", folder.resolve("Patterns"))));
        change(() -> {});
    }

    public ReadOnlyObjectProperty<List<LibrarySource>> allProperty() {
        return all.getReadOnlyProperty();
    }

    public LibrarySource myPatterns() {
        return myPatterns;
    }

    /** Whether the user added this folder, and so may remove it. */
    public boolean isAdded(LibrarySource source) {
        return added.contains(source);
    }

    public void add(Path folder) {
        change(() -> stored.add(folder));
    }

    public void remove(Path folder) {
        change(() -> stored.remove(folder));
    }

    private void change(IORunnable edit) {
        update(
                progress -> {
                    edit.run();
                    return stored.read();
                },
                folders -> added = folders.stream().map(LibrarySource::of).toList());
    }

    /** The save thread keeps the changes in order. */
    private <T> void update(Work<T> reading, Consumer<T> keep) {
        Runnable publish = () -> all.set(Stream.of(Stream.of(myPatterns), golly.stream(), added.stream())
                .flatMap(sources -> sources)
                .toList());
        new BackgroundTask(application.saveThread()).start(reading, keep.andThen(kept -> publish.run()), onFailure);
    }
}
