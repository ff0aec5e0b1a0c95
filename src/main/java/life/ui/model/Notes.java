package life.ui.model;

import java.util.function.Consumer;
import life.format.Description;
import life.game.Snapshot;

/** The pattern's name, author and comments, as they are typed. */
public final class Notes {

    private final Player player;
    private final Object typing = new Object();
    private int onTheirWay;

    Notes(Player player) {
        this.player = player;
    }

    /** Tells of the description now, and whenever it changes other than by {@link #write}. */
    public void subscribe(Consumer<Description> reader) {
        player.snapshotProperty().map(Snapshot::description).subscribe(description -> {
            if (onTheirWay == 0) {
                reader.accept(description);
            }
        });
    }

    /** Keystrokes with no other edit between them are undone together. */
    public void write(Description description) {
        onTheirWay++;
        player.note(game -> game.describe(description, typing))
                .whenComplete((snapshot, failure) -> onTheirWay--)
                .exceptionally(player::fail);
    }
}
