package life.ui.panel;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import life.analysis.Census;
import life.text.Counts;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.inspect.CensusModel.Count;
import life.ui.inspect.ObjectLabels;
import life.ui.workspace.Models;

/** The census. Choosing a row pauses the game and highlights those objects; choosing it again ends that. */
public final class ObjectsController {

    private final Models models;
    private final Actions actions;

    @FXML
    private Label summary;

    @FXML
    private ListView<Census.Entry> objects;

    @FXML
    private Button identify;

    @FXML
    private Button whatHappens;

    private boolean refilling;

    public ObjectsController(Models models, Actions actions) {
        this.models = models;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        actions.of(Command.IDENTIFY).attach(identify, "Say what the selection is, or else the whole board");
        actions.of(Command.WHAT_HAPPENS).attach(whatHappens, "Look ahead to see how this run ends");
        objects.setCellFactory(list -> new Row());
        objects.getSelectionModel().selectedItemProperty().subscribe((before, entry) -> {
            if (!refilling) {
                models.census().choose(Optional.ofNullable(entry));
            }
        });
        models.census().chosenProperty().subscribe(chosen -> {
            if (chosen.isEmpty()) {
                objects.getSelectionModel().clearSelection();
            }
        });
        models.census().countProperty().subscribe(count -> count.ifPresent(this::show));
    }

    private void show(Count count) {
        summary.setText(count.census()
                .map(census -> summarise(census, count.moment().generation()))
                .orElse(count.problem()));
        refilling = true;
        objects.getItems().setAll(count.census().map(Census::entries).orElse(List.of()));
        objects.getSelectionModel().clearSelection();
        models.census().chosenProperty().get().ifPresent(objects.getSelectionModel()::select);
        refilling = false;
    }

    private static String summarise(Census census, long generation) {
        long objects = census.entries().stream().mapToLong(Census.Entry::count).sum();
        BigInteger rest = census.unsettled().population();
        String changing = rest.equals(BigInteger.ONE) ? "1 cell" : Counts.grouped(rest) + " cells";
        return (objects == 1 ? "1 object" : Counts.grouped(objects) + " objects") + " at generation "
                + Counts.grouped(generation) + (rest.signum() == 0 ? "." : ", and " + changing + " still changing.");
    }

    private final class Row extends PictureRow<Census.Entry> {

        Row() {
            super(new Thumbnail(40, 6), models.preferences());
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (isSelected()) {
                    event.consume();
                    objects.getSelectionModel().clearSelection();
                }
            });
        }

        @Override
        void show(Census.Entry entry) {
            title.setText(ObjectLabels.title(entry.identity()));
            detail.setText(ObjectLabels.kind(entry.identity()));
            figure.setText(Counts.grouped(entry.count()));
            thumbnail.show(
                    entry.picture(),
                    thumbnail.fitting(entry.picture().bounds().orElseThrow(), 2),
                    models.preferences().palette());
        }
    }
}
