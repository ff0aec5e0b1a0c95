package life.game;

import java.util.Optional;
import life.core.Board;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;

/** The game as it stood at one instant. It is immutable, so any thread may read it. */
public final class Snapshot {

    private final State state;
    private final Optional<SavedFile> file;
    private final boolean modified;
    private final Optional<String> undoName;
    private final Optional<String> redoName;

    Snapshot(State state, Optional<SavedFile> file, boolean modified, UndoStack undo) {
        this.state = state;
        this.file = file;
        this.modified = modified;
        this.undoName = undo.undoName();
        this.redoName = undo.redoName();
    }

    public Moment now() {
        return state.now();
    }

    public Board board() {
        return now().board();
    }

    public long generation() {
        return now().generation();
    }

    public History history() {
        return state.history();
    }

    /** The moment at which the present run began. */
    public Moment seed() {
        return state.seed();
    }

    public Description description() {
        return state.description();
    }

    public Optional<SavedFile> file() {
        return file;
    }

    /** Whether the pattern has a file, and has been edited since that was read or written. */
    public boolean isModified() {
        return modified;
    }

    /** The board as the user last drew it, if that is work which no file holds. */
    public Optional<Pattern> unsavedWork() {
        Moment work = state.workOrLastSeed();
        boolean unsaved = file.isPresent() ? modified : state.work() != null;
        return unsaved && !work.board().isEmpty() ? Optional.of(new Pattern(work, description())) : Optional.empty();
    }

    /** A number that is the same for as long as the same pattern is being worked on. */
    public long document() {
        return state.document();
    }

    /** A number that changes with each edit, and changes back when that is undone. */
    public long revision() {
        return state.revision();
    }

    public Optional<String> undoName() {
        return undoName;
    }

    public Optional<String> redoName() {
        return redoName;
    }
}
