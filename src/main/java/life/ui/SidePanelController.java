package life.ui;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.discover.Discovery;
import life.ui.find.DiscoverJob;
import life.ui.inspect.Answers;

/** The tabs beside the board. A tab's FXML file is loaded when the tab is first selected. */
public final class SidePanelController {

    private static final double NARROWEST = 248;
    private static final double USUAL_WIDTH = 286;
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    private final Active<Answers> answers;
    private final BooleanProperty shown;
    private final CommandHandlers commands;
    private final Discovery discovery;
    private final ViewLoader viewLoader;

    @FXML
    private Region side;

    @FXML
    private Region grip;

    @FXML
    private TabPane sidePanel;

    private double draggedWidth;

    SidePanelController(
            Active<Answers> answers,
            Preferences preferences,
            CommandHandlers commands,
            Discovery discovery,
            ViewLoader viewLoader) {
        this.discovery = discovery;
        this.answers = answers;
        this.shown = preferences.sidePanel();
        this.commands = commands;
        this.viewLoader = viewLoader;
    }

    @FXML
    void initialize() {
        side.visibleProperty().bind(shown);
        side.managedProperty().bind(shown);
        ObservableValue<Number> windowWidth = side.sceneProperty()
                .map(scene -> scene.lookup("#window"))
                .flatMap(Node::layoutBoundsProperty)
                .<Number>map(Bounds::getWidth)
                .orElse(0);
        Runnable resize = () -> side.setPrefWidth(widthIn(windowWidth.getValue().doubleValue()));
        Observables.onAnyChange(resize, windowWidth);
        side.prefWidthProperty()
                .subscribe(width -> side.pseudoClassStateChanged(NARROW, width.doubleValue() < USUAL_WIDTH));
        grip.setOnMouseDragged(event -> {
            draggedWidth =
                    side.getWidth() - side.sceneToLocal(event.getSceneX(), 0).getX();
            resize.run();
        });
        addTab(Command.LIBRARY, "library/library.fxml");
        Tab whatIsThis = addTab(Command.WHAT_IS_THIS, "inspect/answers.fxml");
        whatIsThis.setText("What?");
        addTab(Command.RULE, "rules/rule.fxml");
        addTab(Command.NOTES, "edit/notes.fxml");
        Tab discover = addTab(Command.DISCOVER, "discover/discover.fxml");
        for (DiscoverJob job : DiscoverJob.values()) {
            commands.of(job.command()).does(() -> {
                discovery.jobProperty().set(job);
                showAndFocus(discover);
            });
        }
        Runnable showSoups = () -> {
            discovery.jobProperty().set(DiscoverJob.SOUPS);
            show(discover);
        };
        commands.of(Command.NEW_SEARCH).precededBy(showSoups);
        discovery.onNewSearch(showSoups);
        Runnable answerIfVisible = () -> answers.get().wantedProperty().set(shown.get() && whatIsThis.isSelected());
        Observables.onAnyChange(answerIfVisible, shown, whatIsThis.selectedProperty());
        answers.onSwitch(answerIfVisible);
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
        commands.of(command).does(() -> showAndFocus(tab));
        return tab;
    }

    private void showAndFocus(Tab tab) {
        show(tab);
        Platform.runLater(() -> {
            tab.getContent().applyCss(); // Until then, the content of a new scroll pane cannot be looked up.
            tab.getContent().lookupAll(".first").forEach(SidePanelController::focusOn);
        });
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
