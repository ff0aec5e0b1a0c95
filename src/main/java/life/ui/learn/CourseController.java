package life.ui.learn;

import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import life.learn.Course;
import life.learn.Exercise;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.ApplicationServices;
import life.ui.common.Dialogs;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The page that lists the lessons and challenges, with a tick on each that is done. */
public final class CourseController {
    static final PseudoClass SOLVED = PseudoClass.getPseudoClass("solved");

    private final Consumer<Exercise> open;
    private final Set<String> solved;
    private final Dialogs dialogs;
    private final CommandHandlers commands;

    @FXML
    private Label tally;

    @FXML
    private Button resetProgress;

    @FXML
    private FlowPane lessons;

    @FXML
    private FlowPane challenges;

    public CourseController(Consumer<Exercise> open, ApplicationServices application, CommandHandlers commands) {
        this.open = open;
        this.solved = application.preferences().solvedExercises();
        this.dialogs = application.dialogs();
        this.commands = commands;
    }

    @FXML
    void initialize() {
        long done = Course.ALL.stream().filter(this::isSolved).count();
        tally.setText(done == 0 ? "" : done + " of " + Course.ALL.size() + " done");
        resetProgress.setVisible(done > 0);
        lessons.getChildren().setAll(Course.LESSONS.stream().map(this::card).toList());
        challenges
                .getChildren()
                .setAll(Course.CHALLENGES.stream().map(this::card).toList());
    }

    @FXML
    void resetProgress() {
        if (dialogs.confirm("Reset your progress?", "Every lesson and challenge will lose its tick.", "Reset")) {
            solved.clear();
            initialize();
        }
    }

    private boolean isSolved(Exercise exercise) {
        return solved.contains(exercise.id());
    }

    /** The first exercise that is not done gets the focus, so that Enter goes on with the course. */
    private Button card(Exercise exercise) {
        boolean done = isSolved(exercise);
        String number = Course.numberOf(exercise);
        Button card = new Button(
                exercise.title(), new Label(number, new FontIcon(done ? Feather.CHECK_CIRCLE : Feather.CIRCLE)));
        card.pseudoClassStateChanged(SOLVED, done);
        card.setAccessibleText(number + ": " + exercise.title() + (done ? ", done" : ""));
        card.setAccessibleHelp("Open it in a tab of its own");
        card.setTooltip(new Tooltip(card.getAccessibleHelp()));
        card.setOnAction(event -> {
            commands.of(Command.CANCEL).run();
            open.accept(exercise);
        });
        Exercise suggested = Course.ALL.stream()
                .filter(other -> !isSolved(other))
                .findFirst()
                .orElse(Course.ALL.get(0));
        if (exercise.equals(suggested)) {
            // A scroll pane's content joins the scene only when the pane is first laid out.
            card.sceneProperty().subscribe((before, scene) -> Platform.runLater(card::requestFocus));
        }
        return card;
    }
}
