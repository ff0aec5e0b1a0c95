package life.game;

import java.util.Map;
import java.util.Optional;
import life.core.Board;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.store.Autosave;

/** The game as it stood at one instant. It is immutable, so any thread may read it. */
public final class Snapshot {

    private final State state;
    private final Map<Long, Game.Binding> files;
    private final Optional<String> undoName;
    private final Optional<String> redoName;

    Snapshot(State state, Map<Long, Game.Binding> files, UndoStack undo) {
        this.state = state;
        this.files = files;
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
        return fileOf(this);
    }

    /** The file that an earlier snapshot's pattern has by now. */
    public Optional<SavedFile> fileOf(Snapshot earlier) {
        return Optional.ofNullable(files.get(earlier.document())).map(Game.Binding::file);
    }

    /** Whether the pattern has a file, and has been edited since that was read or written. */
    public boolean isModified() {
        Game.Binding saved = files.get(document());
        return saved != null && saved.revision() != revision();
    }

    /** What to keep for recovery: the board as the user last drew it, unless that is empty or a file holds it. */
    public Autosave.Work work() {
        Pattern drawn = new Pattern(state.workOrLastSeed(), description());
        boolean unsaved = file().isPresent() ? isModified() : state.work() != null;
        return new Autosave.Work(
                document(),
                revision(),
                Optional.of(drawn).filter(it -> unsaved && !it.board().isEmpty()));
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
