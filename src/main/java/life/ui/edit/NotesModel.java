package life.ui.edit;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.format.Description;
import life.ui.playback.Playback;

/** The pattern's name, author and comments. */
public final class NotesModel {

    private final Playback playback;
    private final ReadOnlyObjectWrapper<Description> description = new ReadOnlyObjectWrapper<>(Description.NONE);
    private final Object typingGesture = new Object();

    /** While keystrokes are queued, the game's description is behind what was typed, and is not shown. */
    private int queuedChanges;

    public NotesModel(Playback playback) {
        this.playback = playback;
        playback.snapshotProperty().subscribe(snapshot -> followGame());
    }

    public ReadOnlyObjectProperty<Description> descriptionProperty() {
        return description.getReadOnlyProperty();
    }

    /** Keystrokes with no other edit between them are undone together. */
    public void setDescription(Description typed) {
        queuedChanges++;
        description.set(typed);
        playback.changeMetadata(game -> game.describe(typed, typingGesture))
                .whenComplete((snapshot, failure) -> {
                    queuedChanges--;
                    followGame();
                })
                .exceptionally(playback.pauseOnFailure());
    }

    private void followGame() {
        if (queuedChanges == 0) {
            description.set(playback.snapshot().description());
        }
    }
}
