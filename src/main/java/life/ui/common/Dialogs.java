package life.ui.common;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The modal dialogs. Tests replace them with scripted answers. If the user cancels, an answer is empty and a chooser's
 * future is cancelled. The futures complete on the JavaFX thread.
 */
public interface Dialogs {

    /** A kind of file, with its extension, such as {@code rle}. */
    record FileType(String title, String extension) {}

    CompletableFuture<List<Path>> chooseFilesToOpen(Path folder);

    /** With no types, any file can be chosen. */
    CompletableFuture<Path> chooseFileToOpen(String title, Path folder, List<FileType> types);

    CompletableFuture<Path> chooseFolder(String title);

    /** The first type is the default. With none, the name is taken as it is typed. */
    CompletableFuture<Path> chooseFileToSave(String title, Path suggestion, List<FileType> types);

    /** The first answer is the default. */
    <T> Optional<T> ask(String question, String detail, List<Option<T>> answers);

    /** Asks a question whose only answers are this one and Cancel. */
    default boolean confirm(String question, String detail, String answer) {
        return ask(question, detail, List.of(new Option<>(answer, true))).isPresent();
    }
}
