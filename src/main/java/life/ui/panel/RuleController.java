package life.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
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
import life.core.error.RefusalException;
import life.text.Failures;
import life.ui.command.Action;
import life.ui.edit.BoardActions;
import life.ui.playback.Playback;
import life.ui.service.Sentences;
import life.ui.workspace.Active;
import org.jspecify.annotations.Nullable;

/** The Rule tab: choose a rule by name, by toggling births and survivals, or by typing it. */
public final class RuleController {

    private static final PseudoClass PARTIAL = PseudoClass.getPseudoClass("partial");

    private final Active<Playback> playback;
    private final Active<BoardActions> boardActions;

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

    public RuleController(Active<Playback> playback, Active<BoardActions> boardActions) {
        this.playback = playback;
        this.boardActions = boardActions;
    }

    @FXML
    void initialize() {
        mistake.visibleProperty().bind(mistake.textProperty().isNotEmpty());
        mistake.managedProperty().bind(mistake.visibleProperty());
        notation.textProperty().subscribe(text -> showMistake(""));
        IntStream.rangeClosed(0, 8).forEach(count -> {
            births.getChildren().add(toggle(false, count));
            survivals.getChildren().add(toggle(true, count));
        });
        namedRules.getItems().setAll(Arrays.asList(NamedRule.values()));
        namedRules.setCellFactory(list -> new RuleRow());
        playback.observe(Playback::snapshotProperty)
                .map(snapshot -> snapshot.board().rule())
                .subscribe(this::show);
        namedRules.getSelectionModel().selectedItemProperty().subscribe((before, named) -> {
            if (named != null && !named.rule().equals(rule())) {
                boardActions.get().setRule(named.rule());
            }
        });
    }

    /** A typed rule keeps the board's size and edges, unless it has a grid suffix such as {@code :T100,100}. */
    @FXML
    void apply() {
        String text = notation.getText();
        int colon = text.contains(":") ? text.indexOf(':') : text.length();
        try {
            Rule typed = Rule.parse(text.substring(0, colon));
            Edges grid = Edges.parse(text.substring(colon));
            boardActions.get().setRule(typed);
            if (colon < text.length()) {
                boardActions.get().setEdges(grid);
            }
            notation.setText(typed.toString());
        } catch (RefusalException refusal) {
            showMistake(Sentences.of(Failures.describe(refusal)));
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
            boardActions.get().setRule(Rule.of(cells -> isCase(cells, alive, count) ? lives : before.givesLife(cells)));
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

    /** A neighbour count whose outcome depends on the arrangement of the neighbours is marked as partial. */
    private static void show(ToggleButton toggle, Rule rule, boolean alive, int count) {
        List<Boolean> outcomes = MooreNeighbourhood.all()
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

    private void showMistake(String problem) {
        mistake.setText(problem);
        notation.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
    }

    private Rule rule() {
        return playback.get().board().rule();
    }

    private static final class RuleRow extends ListCell<NamedRule> {

        private final Label title = new Label();
        private final Label summary = new Label();
        private final VBox words = new VBox(title, summary);

        RuleRow() {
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
