package life.ui;

import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.workspace.Models;

/** The tabs beside the board. A tab's user data names its command and its FXML file, which is loaded when first shown. */
public final class SidePanelController {

    private final Models models;
    private final Actions actions;
    private final ViewLoader viewLoader;

    @FXML
    private Region side;

    @FXML
    private Region grip;

    @FXML
    private TabPane sidePanel;

    @FXML
    private Tab objectsTab;

    public SidePanelController(Models models, Actions actions, ViewLoader viewLoader) {
        this.models = models;
        this.actions = actions;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        BooleanProperty shown = models.preferences().sidePanel();
        side.visibleProperty().bind(shown);
        side.managedProperty().bind(shown);
        double narrowest = side.getPrefWidth();
        grip.setOnMouseDragged(event -> {
            double window = side.getScene().getWidth();
            side.setPrefWidth(Math.max(narrowest, Math.min(window / 2, window - event.getSceneX())));
        });
        models.census().wantedProperty().bind(shown.and(objectsTab.selectedProperty()));
        for (Tab tab : sidePanel.getTabs()) {
            Command command = Command.valueOf((String) tab.getUserData());
            tab.setText(command.title());
            tab.setTooltip(
                    new Tooltip(command.title() + " (" + command.keyText().orElse("") + ")"));
            actions.of(command).does(() -> {
                shown.set(true);
                sidePanel.getSelectionModel().select(tab);
                Platform.runLater(() -> focusOn(tab.getContent().lookup(".first")));
            });
        }
        sidePanel.getSelectionModel().selectedItemProperty().subscribe(this::fill);
    }

    private void fill(Tab tab) {
        if (tab.getContent() == null) {
            tab.setContent(
                    viewLoader.load("panel/" + tab.getUserData().toString().toLowerCase(Locale.ROOT) + ".fxml"));
        }
    }

    private static void focusOn(Node control) {
        control.requestFocus();
        if (control instanceof TextField field) {
            field.selectAll();
        }
    }
}
