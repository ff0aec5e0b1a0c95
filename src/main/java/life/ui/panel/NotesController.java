package life.ui.panel;

import javafx.fxml.FXML;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import life.format.Description;
import life.ui.command.Action;
import life.ui.edit.NotesModel;
import life.ui.service.Observables;
import life.ui.workspace.Active;

/** The pattern's name, author and comments, which are saved with it. */
public final class NotesController {

    private final Active<NotesModel> notes;

    @FXML
    private TextField patternName;

    @FXML
    private TextField author;

    @FXML
    private TextArea comments;

    private boolean showing;

    public NotesController(Active<NotesModel> notes) {
        this.notes = notes;
    }

    @FXML
    void initialize() {
        Action.addTooltip(patternName, "Name", "The pattern's name");
        Action.addTooltip(author, "Author", "Who made or found the pattern");
        Action.addTooltip(comments, "Comments", "Anything else to keep with the pattern (Esc leaves this field)");
        notes.observe(NotesModel::descriptionProperty).subscribe(this::show);
        Observables.onAnyChange(
                this::write, patternName.textProperty(), author.textProperty(), comments.textProperty());
    }

    /** Fields that already hold the description are left alone, so that the caret stays where the user is typing. */
    private void show(Description description) {
        if (!description.equals(typed())) {
            showing = true;
            patternName.setText(description.name());
            author.setText(description.author());
            comments.setText(String.join("\n", description.comments()));
            showing = false;
        }
    }

    private void write() {
        if (!showing) {
            notes.get().setDescription(typed());
        }
    }

    private Description typed() {
        return new Description(
                patternName.getText(),
                author.getText(),
                comments.getText().lines().toList());
    }
}
