package life.ui;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.discover.Discovery;
import life.ui.inspect.CensusModel;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.workspace.Active;

/** The tabs beside the board. A tab's FXML file is loaded when the tab is first selected. */
public final class SidePanelController {

    private static final double NARROWEST = 248;
    private static final double USUAL_WIDTH = 286;
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    private final Active<CensusModel> census;
    private final BooleanProperty shown;
    private final Actions actions;
    private final Discovery discovery;
    private final ViewLoader viewLoader;

    @FXML
    private Region side;

    @FXML
    private Region grip;

    @FXML
    private TabPane sidePanel;

    private double draggedWidth;

    public SidePanelController(
            Active<CensusModel> census,
            Preferences preferences,
            Actions actions,
            Discovery discovery,
            ViewLoader viewLoader) {
        this.discovery = discovery;
        this.census = census;
        this.shown = preferences.sidePanel();
        this.actions = actions;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        side.visibleProperty().bind(shown);
        side.managedProperty().bind(shown);
        ObservableValue<Number> windowWidth =
                side.sceneProperty().flatMap(Scene::widthProperty).orElse(0);
        Runnable resize = () -> side.setPrefWidth(widthIn(windowWidth.getValue().doubleValue()));
        Observables.onAnyChange(resize, windowWidth);
        side.prefWidthProperty()
                .subscribe(width -> side.pseudoClassStateChanged(NARROW, width.doubleValue() < USUAL_WIDTH));
        grip.setOnMouseDragged(event -> {
            draggedWidth = windowWidth.getValue().doubleValue() - event.getSceneX();
            resize.run();
        });
        addTab(Command.LIBRARY, "panel/library.fxml");
        Tab objects = addTab(Command.OBJECTS, "panel/objects.fxml");
        addTab(Command.RULE, "panel/rule.fxml");
        addTab(Command.NOTES, "panel/notes.fxml");
        Tab discover = addTab(Command.DISCOVER, "discover/discover.fxml");
        actions.of(Command.NEW_SEARCH).precededBy(() -> show(discover));
        discovery.onNewSearch(() -> show(discover));
        Runnable countIfVisible = () -> census.get().wantedProperty().set(shown.get() && objects.isSelected());
        Observables.onAnyChange(countIfVisible, shown, objects.selectedProperty());
        census.onSwitch(countIfVisible);
    }

    /** A quarter of the window within limits, or as much more as the user has dragged it to, up to half. */
    private double widthIn(double window) {
        double usual = Math.max(NARROWEST, Math.min(USUAL_WIDTH, window / 4));
        return Math.rint(Math.max(usual, Math.min(window / 2, draggedWidth)));
    }

    /** The command shows the tab, and focuses its visible control with the style class {@code first}. */
    private Tab addTab(Command command, String file) {
        Tab tab = new Tab(command.title());
        tab.setTooltip(new Tooltip(command.title() + " (" + command.keyText().orElse("") + ")"));
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(viewLoader.load(file));
            }
        });
        sidePanel.getTabs().add(tab);
        actions.of(command).does(() -> {
            show(tab);
            Platform.runLater(() -> tab.getContent().lookupAll(".first").forEach(SidePanelController::focusOn));
        });
        return tab;
    }

    private void show(Tab tab) {
        shown.set(true);
        sidePanel.getSelectionModel().select(tab);
    }

    private static void focusOn(Node control) {
        control.requestFocus();
        if (control instanceof TextField field) {
            field.selectAll();
        }
    }
}
