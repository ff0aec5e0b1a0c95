package life.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import life.core.Edges;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.library.rules.NeighbourCounts;
import life.library.rules.NeighbourCounts.Lives;
import life.library.rules.RuleExample;
import life.library.rules.RuleExample.Family;
import life.library.rules.RuleExamples;
import life.text.Failures;
import life.text.Sentences;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Notifications;
import life.ui.edit.BoardEditor;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/** The Rule tab: choose a rule by name, by toggling births and survivals, or by typing it. */
public final class RuleController {

    private static final PseudoClass PARTIAL = PseudoClass.getPseudoClass("partial");

    private final Active<Playback> playback;
    private final Active<BoardEditor> boardEditor;
    private final RuleChooser ruleChooser;

    @FXML
    private TextField notation;

    @FXML
    private Label mistake;

    @FXML
    private Node toggles;

    @FXML
    private HBox births;

    @FXML
    private HBox survivals;

    @FXML
    private Label noToggles;

    @FXML
    private ChoiceBox<Family> family;

    @FXML
    private ListView<RuleExample> namedRules;

    private List<RuleExample> examples = RuleExamples.withRuleFiles(List.of());

    /** Whether the list is being made to show the board's rule, so that its selection is not a choice. */
    private boolean following;

    /** Counts the rules asked for, so that one that is read slowly is not set after a later one. */
    private int requests;

    public RuleController(Active<Playback> playback, Active<BoardEditor> boardEditor, RuleChooser ruleChooser) {
        this.playback = playback;
        this.boardEditor = boardEditor;
        this.ruleChooser = ruleChooser;
    }

    @FXML
    void initialize() {
        mistake.visibleProperty().bind(mistake.textProperty().isNotEmpty());
        noToggles.visibleProperty().bind(toggles.visibleProperty().not());
        List.of(mistake, toggles, noToggles)
                .forEach(node -> node.managedProperty().bind(node.visibleProperty()));
        notation.textProperty().subscribe(text -> showMistake(""));
        IntStream.rangeClosed(0, 8).forEach(count -> {
            births.getChildren().add(toggle(false, count));
            survivals.getChildren().add(toggle(true, count));
        });
        connectList();
        playback.observe(Playback::automatonProperty).subscribe(this::show);
        ruleChooser.installationsProperty().subscribe(count -> findRuleFiles());
    }

    /** A typed rule keeps the board's size and edges, unless it has a grid suffix such as {@code :T100,100}. */
    @FXML
    void apply() {
        String text = notation.getText();
        int colon = text.indexOf(':');
        try {
            Optional<Edges> grid = colon < 0 ? Optional.empty() : Optional.of(Edges.parse(text.substring(colon)));
            String name = colon < 0 ? text : text.substring(0, colon);
            if (name.isBlank() && grid.isPresent()) {
                set(automaton(), grid);
            } else {
                resolveAndSet(name, grid);
            }
        } catch (RefusalException refusal) {
            showFailure(refusal);
        }
    }

    private void connectList() {
        family.getItems().setAll(Family.values());
        family.setValue(Family.TWO_STATE);
        family.valueProperty().subscribe(chosen -> showList());
        namedRules.setCellFactory(list -> new RuleRow(ruleChooser::play));
        namedRules.getSelectionModel().selectedItemProperty().subscribe((before, example) -> {
            if (example != null && !following) {
                resolveAndSet(example.rule(), Optional.empty());
            }
        });
        Controls.onRowKey(namedRules, "Enter", ruleChooser::play);
    }

    private void findRuleFiles() {
        ruleChooser
                .list()
                .thenAccept(found -> {
                    examples = found;
                    showList();
                })
                .exceptionally(this::showFailure);
    }

    private void resolveAndSet(String name, Optional<Edges> grid) {
        int request = ++requests;
        BoardEditor target = boardEditor.get();
        ruleChooser
                .resolve(name)
                .thenAccept(automaton -> {
                    if (request == requests && target.equals(boardEditor.get())) {
                        set(automaton, grid);
                    }
                })
                .exceptionally(this::showFailure);
    }

    private void set(Automaton automaton, Optional<Edges> grid) {
        // Throws if the rule cannot run within these edges, so that the reason appears under the field.
        automaton.adjusted(grid.orElse(playback.get().board().edges()));
        boardEditor.get().setRule(automaton, grid);
        notation.setText(automaton.toString());
        showMistake("");
    }

    private ToggleButton toggle(boolean alive, int count) {
        ToggleButton toggle = new ToggleButton(String.valueOf(count));
        String meaning =
                (alive ? "A live cell survives" : "A dead cell is born") + " with " + count + " live neighbours";
        Controls.addTooltip(toggle, meaning, meaning);
        toggle.setOnAction(event -> NeighbourCounts.of(automaton()).ifPresent(counts -> {
            try {
                set(counts.with(alive, count, toggle.isSelected()), Optional.empty());
            } catch (RefusalException refusal) {
                showToggles(counts);
                showFailure(refusal);
            }
        }));
        return toggle;
    }

    private void show(Automaton automaton) {
        notation.setText(automaton.toString());
        Optional<NeighbourCounts> counts = NeighbourCounts.of(automaton);
        toggles.setVisible(counts.isPresent());
        counts.ifPresentOrElse(this::showToggles, () -> noToggles.setText(whyNoToggles(automaton)));
        family.setValue(Family.of(automaton));
        showList();
    }

    /** A neighbour count whose outcome depends on the arrangement of the neighbours is marked as partial. */
    private void showToggles(NeighbourCounts counts) {
        for (HBox row : List.of(births, survivals)) {
            for (int count = 0; count <= 8; count++) {
                ToggleButton toggle = (ToggleButton) row.getChildren().get(count);
                Lives lives = counts.lives(row.equals(survivals), count);
                toggle.setVisible(count <= counts.size());
                toggle.setSelected(lives == Lives.ALWAYS);
                toggle.pseudoClassStateChanged(PARTIAL, lives == Lives.SOMETIMES);
            }
        }
    }

    /** Lists the chosen family, and selects the board's rule if it is there. */
    private void showList() {
        List<RuleExample> listed = examples.stream()
                .filter(example -> example.family() == family.getValue())
                .toList();
        String present = automaton().toString();
        following = true;
        if (!listed.equals(namedRules.getItems())) {
            namedRules.getItems().setAll(listed);
            namedRules.scrollTo(0);
        }
        listed.stream()
                .filter(example -> example.rule().equals(present))
                .findFirst()
                .ifPresentOrElse(
                        namedRules.getSelectionModel()::select, namedRules.getSelectionModel()::clearSelection);
        following = false;
    }

    private static String whyNoToggles(Automaton automaton) {
        return switch (Family.of(automaton)) {
            case LARGER_THAN_LIFE ->
                "Cells count neighbours up to " + automaton.range() + " away. Edit the counts in the field.";
            case ONE_DIMENSIONAL -> "Each row is drawn from the row above. Type any even number from W0 to W254.";
            case RULE_FILE -> "This rule comes from a rule file, and has " + automaton.states() + " states.";
            case TWO_STATE, GENERATIONS -> "This rule depends on where the neighbours are, not just on how many.";
        };
    }

    private @Nullable Void showFailure(Throwable failure) {
        if (!Notifications.isCancellation(failure)) {
            showMistake(Sentences.of(Failures.describe(failure)));
        }
        return null;
    }

    private void showMistake(String problem) {
        mistake.setText(problem);
        notation.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
    }

    private Automaton automaton() {
        return playback.get().board().automaton();
    }
}
