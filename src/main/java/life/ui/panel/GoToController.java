package life.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import life.core.Moment;
import life.core.error.RefusalException;
import life.text.Counts;
import life.text.Failures;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.playback.Playback;
import life.ui.service.Sentences;
import life.ui.workspace.Active;

/** The box that asks for a number of generations, for Go to Generation and Step Size. It hides when it loses the focus. */
public final class GoToController {

    /** @param answer acts on the text typed, or throws {@link RefusalException} */
    private record Question(String title, String button, String examples, Consumer<String> answer) {}

    private final Question generationQuestion = new Question(
            "Go to generation",
            "Go",
            "Such as 500, 1e9 or 2^40. Type +30 to go 30 forward, or -30 to go 30 back.",
            this::leap);
    private final Question stepSizeQuestion = new Question(
            "Generations in one step",
            "Set",
            "Step and Back move by this many. Type 1 for single steps.",
            this::setStepSize);

    private final Active<Playback> playback;
    private final Actions actions;

    @FXML
    private VBox goTo;

    @FXML
    private Label heading;

    @FXML
    private TextField target;

    @FXML
    private Button go;

    @FXML
    private Label advice;

    private Question question = generationQuestion;

    /** Offered again, so that a move such as +30 is quick to repeat. */
    private String lastTarget = "";

    public GoToController(Active<Playback> playback, Actions actions) {
        this.playback = playback;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        actions.of(Command.GO_TO).does(() -> ask(generationQuestion, lastTarget));
        actions.of(Command.STEP_SIZE)
                .does(() -> ask(
                        stepSizeQuestion,
                        Counts.grouped(playback.get().stepSizeProperty().get())));
        goTo.focusWithinProperty().subscribe((before, within) -> goTo.setVisible(goTo.isVisible() && within));
        target.textProperty().subscribe(text -> advise(question.examples(), false));
    }

    @FXML
    void go() {
        try {
            if (!target.getText().isBlank()) {
                question.answer().accept(target.getText().strip());
            }
            actions.of(Command.CANCEL).run();
        } catch (RefusalException mistake) {
            advise(Sentences.of(Failures.describe(mistake)), true);
        }
    }

    private void ask(Question asked, String suggestion) {
        question = asked;
        heading.setText(asked.title());
        go.setText(asked.button());
        target.setAccessibleText(asked.title());
        target.setText(suggestion);
        advise(asked.examples(), false);
        goTo.setVisible(true);
        target.requestFocus();
        target.selectAll();
    }

    private void leap(String text) {
        long now = playback.get().snapshot().generation();
        long generation = switch (text.charAt(0)) {
            case '+' -> now + Counts.parse(text.substring(1));
            case '-', '−' -> now - Counts.parse(text.substring(1));
            default -> Counts.parse(text);
        };
        long first = playback.get().snapshot().history().first();
        if (generation < first) {
            throw new RefusalException("that is too far back: this game begins at generation " + Counts.grouped(first));
        }
        if (generation > Moment.MAX_GENERATION) {
            throw new RefusalException("that is too far ahead: the last generation is 10^18 (a billion billion)");
        }
        lastTarget = text;
        playback.get().leapTo(generation);
    }

    private void setStepSize(String text) {
        long size = Counts.parse(text);
        if (size == 0) {
            throw new RefusalException("a step is at least 1 generation");
        }
        playback.get().stepSizeProperty().set(size);
    }

    private void advise(String text, boolean mistake) {
        advice.setText(text);
        target.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
        advice.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
    }
}
