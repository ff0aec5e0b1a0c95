package life.ui.edit;

import java.util.function.Consumer;
import life.format.Description;
import life.game.GameSnapshot;
import life.ui.playback.Playback;

/** The pattern's name, author and comments, as they are typed. */
public final class NotesModel {

    private final Playback playback;
    private final Object typing = new Object();
    private int onTheirWay;

    public NotesModel(Playback playback) {
        this.playback = playback;
    }

    /** Tells of the description now, and whenever it changes other than by {@link #write}. */
    public void subscribe(Consumer<Description> reader) {
        playback.snapshotProperty().map(GameSnapshot::description).subscribe(description -> {
            if (onTheirWay == 0) {
                reader.accept(description);
            }
        });
    }

    /** Keystrokes with no other edit between them are undone together. */
    public void write(Description description) {
        onTheirWay++;
        playback.changeMetadata(game -> game.describe(description, typing))
                .whenComplete((snapshot, failure) -> onTheirWay--)
                .exceptionally(playback::handleFailure);
    }
}
