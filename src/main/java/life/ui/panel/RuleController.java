package life.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import life.core.Edges;
import life.core.MooreNeighbourhood;
import life.core.NamedRule;
import life.core.Rule;
import life.ui.command.Action;
import life.ui.service.Sentences;
import life.ui.workspace.Models;
import org.jspecify.annotations.Nullable;

/** The rule picker: by name, by toggling births and survivals, or by typing. */
public final class RuleController {

    private static final PseudoClass PARTIAL = PseudoClass.getPseudoClass("partial");

    private final Models models;

    @FXML
    private TextField notation;

    @FXML
    private Label mistake;

    @FXML
    private HBox births;

    @FXML
    private HBox survivals;

    @FXML
    private ListView<NamedRule> namedRules;

    public RuleController(Models models) {
        this.models = models;
    }

    @FXML
    void initialize() {
        Action.addTooltip(notation, "Rule", "Type a rule such as B36/S23, B2-a/S12 or HighLife, and press Enter");
        mistake.visibleProperty().bind(mistake.textProperty().isNotEmpty());
        mistake.managedProperty().bind(mistake.visibleProperty());
        notation.textProperty().subscribe(text -> explain(""));
        IntStream.rangeClosed(0, 8).forEach(count -> {
            births.getChildren().add(toggle(false, count));
            survivals.getChildren().add(toggle(true, count));
        });
        namedRules.getItems().setAll(Arrays.asList(NamedRule.values()));
        namedRules.setCellFactory(list -> new Row());
        models.playback()
                .snapshotProperty()
                .map(snapshot -> snapshot.board().rule())
                .subscribe(this::show);
        namedRules.getSelectionModel().selectedItemProperty().subscribe((before, named) -> {
            if (named != null && !named.rule().equals(rule())) {
                models.boardActions().setRule(named.rule());
            }
        });
    }

    /** A typed rule keeps the board's size, unless it ends in a grid of its own. */
    @FXML
    void apply() {
        String text = notation.getText();
        int colon = text.contains(":") ? text.indexOf(':') : text.length();
        try {
            Rule typed = Rule.parse(text.substring(0, colon));
            Edges grid = Edges.parse(text.substring(colon));
            models.boardActions().setRule(typed);
            if (colon < text.length()) {
                models.boardActions().setEdges(grid);
            }
            notation.setText(typed.toString());
        } catch (IllegalArgumentException refusal) {
            explain(Sentences.of(String.valueOf(refusal.getMessage())));
        }
    }

    private ToggleButton toggle(boolean alive, int count) {
        ToggleButton toggle = new ToggleButton(String.valueOf(count));
        String meaning =
                (alive ? "A live cell survives" : "A dead cell is born") + " with " + count + " live neighbours";
        Action.addTooltip(toggle, meaning, meaning);
        toggle.setOnAction(event -> {
            Rule before = rule();
            boolean lives = toggle.isSelected();
            models.boardActions()
                    .setRule(Rule.of(cells -> isCase(cells, alive, count) ? lives : before.givesLife(cells)));
        });
        return toggle;
    }

    private void show(Rule rule) {
        notation.setText(rule.toString());
        for (int count = 0; count <= 8; count++) {
            show((ToggleButton) births.getChildren().get(count), rule, false, count);
            show((ToggleButton) survivals.getChildren().get(count), rule, true, count);
        }
        NamedRule.of(rule)
                .ifPresentOrElse(
                        namedRules.getSelectionModel()::select, namedRules.getSelectionModel()::clearSelection);
    }

    /** A count that gives life in some shapes only is marked as partial. */
    private static void show(ToggleButton toggle, Rule rule, boolean alive, int count) {
        var outcomes = MooreNeighbourhood.all()
                .filter(cells -> isCase(cells, alive, count))
                .map(rule::givesLife)
                .distinct()
                .toList();
        toggle.setSelected(!outcomes.contains(false));
        toggle.pseudoClassStateChanged(PARTIAL, outcomes.size() > 1);
    }

    private static boolean isCase(MooreNeighbourhood cells, boolean alive, int count) {
        return cells.isCentreAlive() == alive && cells.liveNeighbours() == count;
    }

    private void explain(String problem) {
        mistake.setText(problem);
        notation.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
    }

    private Rule rule() {
        return models.playback().board().rule();
    }

    private static final class Row extends ListCell<NamedRule> {

        private final Label title = new Label();
        private final Label summary = new Label();
        private final VBox words = new VBox(title, summary);

        Row() {
            summary.setWrapText(true);
            summary.getStyleClass().addAll("text-muted", "text-small");
            words.getStyleClass().add("words");
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable NamedRule named, boolean empty) {
            super.updateItem(named, empty);
            setGraphic(named == null ? null : words);
            if (named != null) {
                title.setText(named.title());
                summary.setText(named.summary());
                setAccessibleText(named.title() + ". " + named.summary());
            }
        }
    }
}
