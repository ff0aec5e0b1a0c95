package life.ui.inspect;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import life.analysis.Census;
import life.text.Counts;
import life.ui.common.Active;
import life.ui.common.PictureRow;
import life.ui.common.Preferences;
import life.ui.inspect.CensusModel.ChosenObjects;
import life.ui.inspect.LiveAnalysis.Finding;

/** The list of objects in the What Is This tab. Selecting a row pauses the game and highlights those objects. */
public final class ObjectsController {

    private final Active<CensusModel> census;
    private final Preferences preferences;

    @FXML
    private Label summary;

    @FXML
    private ListView<Census.ObjectCount> objects;

    @FXML
    private ObjectsBarController barController;

    private boolean refilling;

    public ObjectsController(Active<CensusModel> census, Preferences preferences) {
        this.census = census;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        objects.setCellFactory(list -> new ObjectRow());
        barController.attachTo(objects);
        objects.getSelectionModel().selectedItemProperty().subscribe((before, entry) -> {
            if (!refilling) {
                census.get().choose(Optional.ofNullable(entry));
            }
        });
        census.observe(CensusModel::chosenProperty).subscribe(chosen -> {
            if (chosen.isEmpty()) {
                objects.getSelectionModel().clearSelection();
            }
        });
        census.observe(CensusModel::countProperty).subscribe(this::show);
    }

    private void show(Optional<Finding<Census>> count) {
        summary.setText(count.map(ObjectsController::summarise).orElse("Counting…"));
        refilling = true;
        objects.getItems()
                .setAll(count.flatMap(Finding::value).map(Census::entries).orElse(List.of()));
        objects.getSelectionModel().clearSelection();
        census.get().chosenProperty().get().map(ChosenObjects::entry).ifPresent(objects.getSelectionModel()::select);
        refilling = false;
    }

    private static String summarise(Finding<Census> count) {
        if (count.value().isEmpty()) {
            return count.problem();
        }
        Census census = count.value().get();
        if (census.entries().isEmpty() && census.unsettled().isEmpty()) {
            return "There are no live cells to count.";
        }
        long objects =
                census.entries().stream().mapToLong(Census.ObjectCount::count).sum();
        BigInteger unsettled = census.unsettled().population();
        return Counts.of(objects, "object") + " at generation "
                + Counts.grouped(count.subject().generation())
                + (unsettled.signum() == 0 ? "." : ", and " + Counts.of(unsettled, "cell") + " still changing.");
    }

    private final class ObjectRow extends PictureRow<Census.ObjectCount> {

        ObjectRow() {
            super(40, preferences);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (isSelected() && event.getButton() == MouseButton.PRIMARY && !event.isPopupTrigger()) {
                    event.consume();
                    objects.getSelectionModel().clearSelection();
                }
            });
        }

        @Override
        protected void show(Census.ObjectCount entry) {
            ObjectLabel label = ObjectLabel.of(entry.classification());
            title.setText(label.title());
            detail.setText(label.behaviour());
            number.setText(Counts.grouped(entry.count()));
            paintThumbnail(entry.picture(), fitting(entry.picture(), 2));
        }
    }
}
