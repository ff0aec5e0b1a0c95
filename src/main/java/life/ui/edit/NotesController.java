package life.ui.edit;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import javafx.fxml.FXML;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import life.format.Description;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.text.ReflowedText;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.play.Playback;

/** The pattern's name, author and comments, which are saved with it. */
public final class NotesController {

    private final Active<Playback> playback;

    /** Keystrokes with no other edit between them are undone together. */
    private final Object typingGesture = new Object();

    @FXML
    private TextField patternName;

    @FXML
    private TextField author;

    @FXML
    private TextArea comments;

    /** The latest keystroke. Until the game has it, the game's description is out of date, and is not shown. */
    private Future<?> lastWrite = CompletableFuture.completedFuture(null);

    private ReflowedText reflowed = new ReflowedText(List.of());
    private boolean showing;

    public NotesController(Active<Playback> playback) {
        this.playback = playback;
    }

    @FXML
    void initialize() {
        playback.observe(Playback::snapshotProperty)
                .map(GameSnapshot::description)
                .subscribe(description -> show());
        playback.onSwitch(() -> {
            lastWrite = CompletableFuture.completedFuture(null);
            show();
        });
        Observables.onAnyChange(
                this::write, patternName.textProperty(), author.textProperty(), comments.textProperty());
    }

    /** Fields that already hold the description are left alone, so that the caret stays where the user is typing. */
    private void show() {
        Description description = playback.get().snapshot().description();
        if (lastWrite.isDone() && !description.equals(typed())) {
            showing = true;
            patternName.setText(description.name());
            author.setText(description.author());
            reflowed = new ReflowedText(description.comments());
            comments.setText(reflowed.text());
            showing = false;
        }
    }

    private void write() {
        if (!showing) {
            Description typed = typed();
            CompletableFuture<?> write =
                    playback.get().changeMetadata(game -> game.describe(ChangeKind.NOTES, typed, typingGesture));
            lastWrite = write;
            write.whenComplete((snapshot, failure) -> show())
                    .exceptionally(playback.get().pauseOnFailure());
        }
    }

    private Description typed() {
        return new Description(patternName.getText(), author.getText(), reflowed.linesOf(comments.getText()));
    }
}
