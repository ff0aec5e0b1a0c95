package life.ui.edit;

import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import life.core.Box;
import life.game.GameSnapshot;
import life.ui.play.Playback;

/** The selection before and after each edit that involved one, so that Undo and Redo can restore it. */
final class SelectionHistory {

    /** Twice the number of undo steps. */
    private static final int MAX_ENTRIES = 1000;

    private record SelectionChange(Optional<Box> before, Optional<Box> after) {}

    private final Playback playback;
    private final NavigableMap<Long, SelectionChange> changesByRevision = new TreeMap<>();

    SelectionHistory(Playback playback) {
        this.playback = playback;
    }

    /** Runs a command, and records the selections if it edits the board. */
    void record(Runnable command, Optional<Box> before, Optional<Box> after) {
        around(command, (from, to) -> {
            changesByRevision.put(to.revision(), new SelectionChange(before, after));
            if (changesByRevision.size() > MAX_ENTRIES) {
                changesByRevision.pollFirstEntry();
            }
        });
    }

    /** Runs Undo or Redo, and then passes on the selection that was recorded for that step, if one was. */
    void replay(Runnable undoOrRedo, Consumer<Optional<Box>> restore) {
        around(undoOrRedo, (from, to) -> {
            SelectionChange change = changesByRevision.get(Math.max(from.revision(), to.revision()));
            if (change != null) {
                restore.accept(to.revision() < from.revision() ? change.before : change.after);
            }
        });
    }

    /** Runs a command, and then the action if the command edited the board. */
    void ifEdited(Runnable command, Runnable action) {
        around(command, (from, to) -> action.run());
    }

    private void around(Runnable command, BiConsumer<GameSnapshot, GameSnapshot> ifEdited) {
        CompletableFuture<GameSnapshot> before = playback.afterPendingCommands();
        command.run();
        playback.afterPendingCommands()
                .thenAcceptBoth(before, (to, from) -> {
                    if (to.revision() != from.revision()) {
                        ifEdited.accept(from, to);
                    }
                })
                .exceptionally(playback.pauseOnFailure());
    }
}
