package life.ui.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The modal dialogs. Each result is empty if the user cancels. Tests replace them with scripted answers. */
public interface Dialogs {

    /** A kind of file, with its extension, such as {@code rle}. */
    record FileType(String title, String extension) {}

    /** A button, and the value that it stands for. */
    record Answer<T>(String title, T value) {}

    Optional<Path> chooseFileToOpen(Path folder);

    /** The first type is the default. */
    Optional<Path> chooseFileToSave(String title, Path suggestion, List<FileType> types);

    /** The first answer is the default. */
    <T> Optional<T> ask(String question, String detail, List<Answer<T>> answers);

    /** Asks a question whose only answers are this one and Cancel. */
    default boolean confirm(String question, String detail, String answer) {
        return ask(question, detail, List.of(new Answer<>(answer, true))).isPresent();
    }
}
