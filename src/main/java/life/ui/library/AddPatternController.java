package life.ui.library;

import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import life.core.Edges;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.library.files.MyPatterns;
import life.library.files.PatternFiles;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.ApplicationServices;
import life.ui.common.Job.JobType;
import life.ui.workspace.Document;

/** The box in the Library tab that asks for a name, and adds cells to My patterns. It hides when it loses the focus. */
public final class AddPatternController {

    private final Active<Document> active;
    private final CommandHandlers commands;
    private final MyPatterns myPatterns;
    private Optional<Pattern> pending = Optional.empty();
    private Runnable onAdded = () -> {};

    @FXML
    private VBox addPattern;

    @FXML
    private Label addHeading;

    @FXML
    private TextField patternName;

    @FXML
    private Button add;

    public AddPatternController(Active<Document> active, CommandHandlers commands, ApplicationServices application) {
        this.active = active;
        this.commands = commands;
        this.myPatterns = new MyPatterns(application.directories().patterns());
    }

    @FXML
    void initialize() {
        commands.of(Command.ADD_TO_MY_PATTERNS).does(this::begin);
        addPattern.managedProperty().bind(addPattern.visibleProperty());
        addPattern.focusWithinProperty().subscribe((before, within) -> {
            if (!within) {
                addPattern.setVisible(false);
                pending = Optional.empty();
            }
        });
        add.disableProperty().bind(patternName.textProperty().map(String::isBlank));
    }

    void onAdded(Runnable listener) {
        onAdded = listener;
    }

    @FXML
    void add() {
        String name = patternName.getText().strip();
        if (pending.isEmpty() || name.isEmpty()) {
            return;
        }
        Description notes = pending.get().description();
        Pattern named = new Pattern(pending.get().moment(), new Description(name, notes.author(), notes.comments()));
        Document document = active.get();
        commands.of(Command.CANCEL).run();
        document.jobs().run(JobType.SAVE, "Adding " + name, progress -> myPatterns.add(named), file -> {
            document.notifications().showInfo("Added “" + PatternFiles.titleOf(file) + "” to My patterns.");
            onAdded.run();
        });
    }

    private void begin() {
        Document document = active.get();
        boolean selected = document.editing().selection().area().isPresent();
        document.editing().selection().withCells(cells -> {
            if (cells.board().isEmpty()) {
                document.notifications().showInfo("There are no live cells to add.");
            } else if (selected) {
                Moment alone = Moment.first(cells.board().withEdges(Edges.INFINITE));
                askForName("the selection", new Pattern(alone, Description.NONE));
            } else {
                askForName(
                        "the board",
                        new Pattern(cells, document.playback().snapshot().description()));
            }
        });
    }

    private void askForName(String what, Pattern pattern) {
        commands.of(Command.LIBRARY).run();
        // The command above focuses the search field later, so this must come later still.
        Platform.runLater(() -> {
            pending = Optional.of(pattern);
            addHeading.setText("Name " + what + " for My patterns");
            addPattern.setVisible(true);
            patternName.setText(pattern.description().name());
            patternName.requestFocus();
            patternName.selectAll();
        });
    }
}
