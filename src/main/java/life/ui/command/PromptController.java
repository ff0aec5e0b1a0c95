package life.ui.command;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import life.core.error.RefusalException;
import life.text.Failures;
import life.text.Sentences;

/** The box over the board that shows a command's {@link Prompt}. It hides when it loses the focus. */
public final class PromptController {
    private final CommandHandlers commands;
    private final Map<Command, Supplier<Prompt>> prompts = new EnumMap<>(Command.class);

    @FXML
    private VBox prompt;

    @FXML
    private Label heading;

    @FXML
    private TextField target;

    @FXML
    private Button go;

    @FXML
    private Label advice;

    private Optional<Prompt> shown = Optional.empty();

    public PromptController(CommandHandlers commands, List<Map<Command, Supplier<Prompt>>> prompts) {
        this.commands = commands;
        prompts.forEach(this.prompts::putAll);
    }

    @FXML
    void initialize() {
        prompts.forEach((command, next) -> commands.of(command).does(() -> show(next.get())));
        prompt.focusWithinProperty().subscribe((before, within) -> prompt.setVisible(prompt.isVisible() && within));
        target.textProperty().subscribe(() -> shown.ifPresent(asked -> advise(asked.advice(), false)));
    }

    @FXML
    void go() {
        try {
            if (!target.getText().isBlank()) {
                shown.orElseThrow().answer().accept(target.getText().strip());
            }
            // If the answer has already moved the focus to the board, Cancel would cancel what the answer began.
            if (prompt.isFocusWithin()) {
                commands.of(Command.CANCEL).run();
            }
        } catch (RefusalException mistake) {
            advise(Sentences.of(Failures.describe(mistake)), true);
        }
    }

    private void show(Prompt asked) {
        shown = Optional.of(asked);
        heading.setText(asked.title());
        go.setText(asked.button());
        target.setAccessibleText(asked.title());
        target.setText(asked.suggestion());
        advise(asked.advice(), false);
        prompt.setVisible(true);
        target.requestFocus();
        target.selectAll();
    }

    private void advise(String text, boolean mistake) {
        advice.setText(text);
        target.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
        advice.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
    }
}
