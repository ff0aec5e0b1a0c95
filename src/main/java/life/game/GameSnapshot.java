package life.game;

import java.util.Map;
import java.util.Optional;
import life.core.Board;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.store.Autosave;

/** The game as it stood at one instant. It is immutable, so any thread may read it. */
public final class GameSnapshot {

    private final GameState state;
    private final Map<Long, Game.SavedVersion> files;
    private final Optional<String> undoName;
    private final Optional<String> redoName;

    GameSnapshot(GameState state, Map<Long, Game.SavedVersion> files, UndoStack undo) {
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
    public Moment runStart() {
        return state.runStart();
    }

    public Description description() {
        return state.description();
    }

    public Optional<SavedFile> file() {
        return fileOf(this);
    }

    /** The file that an earlier snapshot's pattern has by now. */
    public Optional<SavedFile> fileOf(GameSnapshot earlier) {
        return Optional.ofNullable(files.get(earlier.patternId())).map(Game.SavedVersion::file);
    }

    /** Whether the pattern has a file, and has been edited since that was read or written. */
    public boolean isModified() {
        Game.SavedVersion saved = files.get(patternId());
        return saved != null && saved.revision() != revision();
    }

    /** What to keep for recovery: the board as the user last drew it, unless that is empty or a file holds it. */
    public Autosave.Update forAutosave() {
        Pattern drawn = new Pattern(state.drawingOrLastEdit(), description());
        boolean unsaved = file().isPresent() ? isModified() : state.drawing() != null;
        return new Autosave.Update(
                patternId(),
                revision(),
                Optional.of(drawn).filter(it -> unsaved && !it.board().isEmpty()));
    }

    /** A number that is the same for as long as the same pattern is being worked on. */
    public long patternId() {
        return state.patternId();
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
