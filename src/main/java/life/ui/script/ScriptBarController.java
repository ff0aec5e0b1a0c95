package life.ui.script;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Pane;
import life.ui.common.Controls;
import life.ui.common.Observables;
import life.ui.common.SystemClipboard;
import org.jspecify.annotations.Nullable;

/** The bar below the board that shows a script's message, its question and its output. */
public final class ScriptBarController {

    private static final PseudoClass FAILED = PseudoClass.getPseudoClass("failed");

    /** How many characters from the end of the output are shown. Laying out more at every change would slow the window. */
    private static final int SHOWN_WHILE_RUNNING = 3000;

    private static final int SHOWN_AT_END = 50_000;

    private final Scripts scripts;

    @FXML
    private Pane scriptBar;

    @FXML
    private Label scriptName;

    @FXML
    private Label scriptMessage;

    @FXML
    private Button copyOutput;

    @FXML
    private Button stopScript;

    @FXML
    private Button runAgain;

    @FXML
    private Button hideScript;

    @FXML
    private Pane questionPane;

    @FXML
    private Label scriptQuestion;

    @FXML
    private TextField scriptAnswer;

    @FXML
    private Pane choices;

    @FXML
    private TextArea scriptOutput;

    public ScriptBarController(Scripts scripts) {
        this.scripts = scripts;
    }

    @FXML
    void initialize() {
        ObservableValue<@Nullable ScriptRun> run = scripts.shownProperty();
        ObservableValue<Boolean> running = scripts.runningProperty();
        ObservableValue<String> output =
                run.flatMap(shown -> shown.console.output).orElse("");
        ObservableValue<ScriptConsole.Message> message =
                run.flatMap(shown -> shown.console.message).orElse(ScriptConsole.Message.NONE);
        run.subscribe(shown -> Controls.show(scriptBar, shown != null));
        scriptName.textProperty().bind(run.map(shown -> String.valueOf(shown.file.getFileName())));
        running.subscribe(isRunning -> {
            Controls.show(stopScript, isRunning);
            Controls.show(runAgain, !isRunning);
            Controls.show(hideScript, !isRunning);
        });
        Observables.onAnyChange(() -> showMessage(message.getValue(), running.getValue()), message, running);
        Observables.onAnyChange(() -> showOutput(output.getValue(), running.getValue()), output, running);
        showOutput("", false);
        run.flatMap(shown -> shown.question).subscribe(this::showQuestion);

        stopScript.setOnAction(event -> scripts.cancel());
        hideScript.setOnAction(event -> scripts.cancel());
        copyOutput.setOnAction(event -> SystemClipboard.set(output.getValue()));
        scriptBar.sceneProperty().subscribe(scene -> {
            if (scene != null) {
                board().addEventFilter(InputEvent.ANY, this::passToScript);
            }
        });
    }

    private void passToScript(InputEvent event) {
        ScriptRun run = scripts.shownProperty().getValue();
        if (run != null && run.running.get()) {
            run.events.filter(event);
        }
    }

    private void showMessage(ScriptConsole.Message message, boolean isRunning) {
        scriptMessage.setText(!message.text().isEmpty() ? message.text() : isRunning ? "Running…" : "Finished.");
        scriptBar.pseudoClassStateChanged(
                FAILED, message.isError() && !message.text().isEmpty());
    }

    private void showOutput(String output, boolean isRunning) {
        Controls.show(scriptOutput, !output.isEmpty());
        Controls.show(copyOutput, !output.isEmpty());
        int start = output.length() - (isRunning ? SHOWN_WHILE_RUNNING : SHOWN_AT_END);
        scriptOutput.setText((start > 0 ? "…" + output.substring(start) : output).stripTrailing());
        // It can scroll only as far as the text has been laid out.
        scriptOutput.layout();
        scriptOutput.setScrollTop(Double.MAX_VALUE);
    }

    private void showQuestion(ScriptRun.@Nullable Question question) {
        Controls.show(questionPane, question != null);
        if (question == null) {
            if (scriptBar.getScene() != null) {
                board().requestFocus();
            }
            return;
        }
        boolean isTyped = question.initial().isPresent();
        scriptQuestion.setText(question.text().strip());
        Controls.show(scriptAnswer, isTyped);
        scriptAnswer.setText(question.initial().orElse(""));
        scriptAnswer.setOnAction(event -> question.answer().complete(scriptAnswer.getText()));
        choices.getChildren().clear();
        for (String choice : question.choices()) {
            Button button = new Button(choice);
            button.setMnemonicParsing(false);
            button.setOnAction(event -> question.answer().complete(isTyped ? scriptAnswer.getText() : choice));
            Controls.addTooltip(button, choice, "Give the script this answer");
            choices.getChildren().add(button);
        }
        (isTyped ? scriptAnswer : choices.getChildren().get(0)).requestFocus();
        scriptAnswer.selectAll();
    }

    private Node board() {
        return scriptBar.getScene().lookup("#board");
    }
}
