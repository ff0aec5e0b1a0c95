package life.script;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.core.Point;

/**
 * The window or the terminal, as a script sees it. The script's thread calls these methods, and they may wait for the
 * user. If the user cancels a question, they throw {@link java.util.concurrent.CancellationException}.
 */
public interface FrontEnd {

    /** What a script asks the user to choose. */
    enum FileKind {
        OPEN,
        SAVE,
        FOLDER
    }

    /** Takes what the script prints. */
    void print(String text);

    /** Takes what Python writes to standard error. Another thread calls this. */
    void printError(String text);

    /** Shows a message in place of the last one. */
    void show(String message, boolean isError);

    /** Shows the layers as they are now, and gives them any change that the user has made to their views. */
    void update(Layers layers);

    /** Asks for a line of text. It is empty if there is nobody to answer. */
    Optional<String> askText(String prompt, String initial);

    /** Asks for one of these answers, of which the first is the default. */
    String askChoice(String question, List<String> answers);

    /** Asks for a path. It is empty if the user chooses none. */
    Optional<Path> askFile(FileKind kind, String title, Path folder, String name);

    String clipboard();

    void setClipboard(String text);

    /**
     * Says whether keys and clicks go to the script from now on.
     *
     * @return the oldest that it has not been given yet, in Golly's notation, such as {@code key a none}
     */
    default Optional<String> nextEvent(boolean wanted) {
        return Optional.empty();
    }

    /** The cell under the mouse pointer. */
    default Optional<Point> pointer() {
        return Optional.empty();
    }
}
