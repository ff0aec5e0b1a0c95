package life.ui.edit;

import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.shape.Rectangle;
import life.core.rule.Automaton;
import life.game.GameSnapshot;
import life.library.rules.StateNames;
import life.render.StateColours;
import life.ui.command.Command;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Images;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.play.Playback;
import org.jspecify.annotations.Nullable;

/**
 * The palette of states to draw with. It is shown under a rule with more than two. Trails alone do not bring it: it
 * comes with a pattern that has marks or walls, or when a key chooses another state.
 */
public final class StateStripController {

    private final Active<Playback> playback;
    private final Active<DrawTool> drawTool;
    private final Preferences preferences;

    @FXML
    private Node stateStrip;

    @FXML
    private ListView<Integer> states;

    /** The list changes its own selection while it is refilled. */
    private boolean refilling;

    public StateStripController(Active<Playback> playback, Active<DrawTool> drawTool, Preferences preferences) {
        this.playback = playback;
        this.drawTool = drawTool;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        stateStrip.managedProperty().bind(stateStrip.visibleProperty());
        states.setCellFactory(list -> new StateCell());
        states.setOnMouseClicked(event -> stateStrip.getScene().lookup("#board").requestFocus());
        states.getSelectionModel().selectedItemProperty().subscribe((before, state) -> {
            if (state != null && !refilling) {
                drawTool.get().stateProperty().set(state);
            }
        });
        playback.observe(Playback::automatonProperty).subscribe(this::refill);
        playback.observe(Playback::snapshotProperty)
                .map(GameSnapshot::runStart)
                .subscribe(start -> stateStrip.setVisible(stateStrip.isVisible() || Trails.hasMarks(start.board())));
        Observables.onAnyChange(this::showChosen, drawTool.observe(DrawTool::stateProperty));
        Observables.onAnyChange(states::refresh, preferences.dark());
    }

    private void refill(Automaton automaton) {
        stateStrip.setVisible(
                Trails.areShown(automaton)
                        ? Trails.hasMarks(playback.get().snapshot().runStart().board())
                        : automaton.states() > 2);
        refilling = true;
        states.getItems().setAll(IntStream.range(0, automaton.states()).boxed().toList());
        refilling = false;
        states.refresh();
        states.scrollTo(0);
        showChosen();
    }

    private void showChosen() {
        int state = drawTool.get().stateProperty().get();
        stateStrip.setVisible(stateStrip.isVisible()
                || (state != 1 && playback.get().board().automaton().states() > 2));
        if (states.getSelectionModel().getSelectedIndex() != state) {
            states.getSelectionModel().select(state);
            states.scrollTo(Math.max(0, state - 2));
        }
    }

    private final class StateCell extends ListCell<Integer> {

        private final Rectangle swatch = new Rectangle(13, 13);

        StateCell() {
            swatch.getStyleClass().add("swatch");
        }

        @Override
        protected void updateItem(@Nullable Integer state, boolean empty) {
            super.updateItem(state, empty);
            Automaton automaton = playback.get().board().automaton();
            if (state == null || state >= automaton.states()) {
                setGraphic(null);
                setText(null);
                setTooltip(null);
                return;
            }
            swatch.setFill(Images.colour(new StateColours(automaton, preferences.palette()).of(state)));
            setGraphic(swatch);
            setText(StateNames.of(automaton, state));
            Controls.addTooltip(
                    this,
                    getText(),
                    "Draw state " + state + ". " + Command.NEXT_STATE.keyText().orElseThrow()
                            + " chooses the next, and "
                            + Command.PREVIOUS_STATE.keyText().orElseThrow() + " the previous.");
        }
    }
}
