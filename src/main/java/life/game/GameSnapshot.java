package life.game;

import java.util.Map;
import java.util.Optional;
import life.core.Board;
import life.core.Moment;
import life.format.Description;

/** An immutable view of the game, which any thread may read. Snapshots are compared by identity. */
public final class GameSnapshot {

    private final GameState state;
    private final Map<Long, Game.SavedVersion> files;
    private final Optional<ChangeKind> nextUndo;
    private final Optional<ChangeKind> nextRedo;

    GameSnapshot(GameState state, Map<Long, Game.SavedVersion> files, UndoStack undo) {
        this.state = state;
        this.files = files;
        this.nextUndo = undo.nextUndo();
        this.nextRedo = undo.nextRedo();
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

    /** The opened or edited board that the present generation descends from. */
    public Moment runStart() {
        return state.runStart();
    }

    public Description description() {
        return state.description();
    }

    public Optional<SavedFile> file() {
        return fileOf(this);
    }

    /** The present file of an earlier snapshot's pattern. A save that ended in between may have changed it. */
    public Optional<SavedFile> fileOf(GameSnapshot earlier) {
        return Optional.ofNullable(files.get(earlier.patternId())).map(Game.SavedVersion::file);
    }

    /** Whether the pattern has a file, and has been edited since that was read or written. */
    public boolean isModified() {
        Game.SavedVersion saved = files.get(patternId());
        return saved != null && saved.revision() != revision();
    }

    /** Whether it has edits that its file lacks or, if it has no file, a drawing that Reset can still reach. */
    public boolean hasUnsavedWork() {
        return file().isPresent()
                ? isModified()
                : state.drawnOn()
                        && history().boards().stream()
                                .anyMatch(moment -> !moment.board().isEmpty());
    }

    /** Identifies the pattern. Clear, Random, New and Open change it, and edits do not. */
    public long patternId() {
        return state.patternId();
    }

    /** Identifies the latest edit. Undo restores the earlier number. */
    public long revision() {
        return state.revision();
    }

    public Optional<ChangeKind> nextUndo() {
        return nextUndo;
    }

    public Optional<ChangeKind> nextRedo() {
        return nextRedo;
    }
}
