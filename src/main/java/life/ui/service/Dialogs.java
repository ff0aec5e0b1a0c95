package life.ui.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The few questions that block the window. Each answer is empty if the user cancels. */
public interface Dialogs {

    /** A kind of file, with its ending, such as {@code rle}. */
    record FileType(String title, String extension) {}

    Optional<Path> chooseFileToOpen(Path folder);

    /** The first type is the default. */
    Optional<Path> chooseFileToSave(String title, Path suggestion, List<FileType> types);

    /** Asks before work would be lost. The first answer is the default. */
    Optional<String> ask(String question, String detail, List<String> answers);
}
