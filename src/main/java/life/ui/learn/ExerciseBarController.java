package life.ui.learn;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import life.game.GameSnapshot;
import life.learn.Course;
import life.learn.Exercise;
import life.learn.Verdict;
import life.ui.command.Command;
import life.ui.command.CommandHandler;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Observables;
import life.ui.learn.Practice.Help;
import life.ui.play.Playback;

/** The bar above the board of a lesson or challenge: what to do, how it went, and the way on. */
public final class ExerciseBarController {
    private static final PseudoClass FAILED = PseudoClass.getPseudoClass("failed");

    private final Active<Optional<Practice>> practice;
    private final Active<Playback> playback;
    private final Consumer<Exercise> open;
    private final CommandHandlers commands;

    @FXML
    private Pane exerciseBar;

    @FXML
    private Label exerciseNumber;

    @FXML
    private Label exerciseTitle;

    @FXML
    private Label task;

    @FXML
    private Label exerciseHint;

    @FXML
    private Label verdict;

    @FXML
    private Button showHint;

    @FXML
    private Button nextExercise;

    public ExerciseBarController(
            Active<Optional<Practice>> practice,
            Active<Playback> playback,
            Consumer<Exercise> open,
            CommandHandlers commands) {
        this.practice = practice;
        this.playback = playback;
        this.open = open;
        this.commands = commands;
    }

    @FXML
    void initialize() {
        define(Command.HINT, Practice::helpMore)
                .when(exerciseBar.visibleProperty().and(showHint.visibleProperty()));
        define(Command.START_AGAIN, Practice::startAgain).when(exerciseBar.visibleProperty());
        define(Command.NEXT_EXERCISE, this::goOn).when(exerciseBar.visibleProperty());
        practice.onSwitch(this::update);
        Observables.onAnyChange(
                this::update,
                Practice.observe(practice, Practice::helpProperty),
                Practice.observe(practice, Practice::verdictProperty),
                playback.observe(Playback::snapshotProperty),
                playback.observe(Playback::runningProperty));
        update();
    }

    private CommandHandler define(Command command, Consumer<Practice> effect) {
        return commands.define(command, practice, present -> present.ifPresent(effect));
    }

    private void goOn(Practice from) {
        Course.after(from.exercise()).ifPresentOrElse(open, commands.of(Command.LEARN)::run);
    }

    private void update() {
        Controls.show(exerciseBar, practice.get().isPresent());
        practice.get().ifPresent(this::show);
    }

    private void show(Practice shown) {
        Exercise exercise = shown.exercise();
        boolean solved = shown.isSolved();
        Help help = shown.helpProperty().get();
        Optional<Verdict> result = shown.verdictProperty().get();
        boolean failed = !solved && result.filter(ran -> ran.generations() > 0).isPresent();

        exerciseBar.pseudoClassStateChanged(CourseController.SOLVED, solved);
        exerciseNumber.setText(Course.numberOf(exercise));
        exerciseTitle.setText(exercise.title() + (solved ? ": well done!" : ""));
        Controls.showText(task, solved ? "" : exercise.task());
        Controls.showText(exerciseHint, solved || help == Help.NONE ? "" : exercise.hint());
        verdict.pseudoClassStateChanged(FAILED, failed);
        verdict.setText(result.map(Verdict::words).orElseGet(() -> prompt(exercise))
                + (solved || result.isEmpty() ? "" : wayBack(failed)));

        showHint.setText(help == Help.NONE ? "Hint" : "Show Me");
        showHint.setVisible(!solved && help != Help.ANSWER);
        nextExercise.setText(solved ? "Next" : "Skip");
    }

    /** What to say while an attempt is ready, but has not run far enough. */
    private String prompt(Exercise exercise) {
        if (playback.get().isRunning()) {
            return "Watch…";
        }
        return exercise.puzzle().answer().isEmpty() ? "" : "Ready. Press Play to try it.";
    }

    private String wayBack(boolean failed) {
        GameSnapshot now = playback.get().snapshot();
        if (now.generation() == now.runStart().generation()) {
            return "";
        }
        return failed ? " Press Reset to change your cells." : " (Reset rewinds the board.)";
    }
}
