package life.ui.panel;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import life.core.Box;
import life.core.NamedRule;
import life.core.Rule;
import life.text.Counts;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.inspect.SettlingMonitor;
import life.ui.playback.Playback;
import life.ui.service.Observables;
import life.ui.service.SpeedScale;
import life.ui.workspace.Models;

/** The status bar. */
public final class StatusController {

    /** Below this share of the wanted rate, the rate achieved is shown too. */
    private static final double KEEPING_UP = 0.8;

    private static final int LONGEST_EXACT_BITS = 64;

    private final Models models;
    private final Actions actions;

    @FXML
    private Label generation;

    @FXML
    private Label population;

    @FXML
    private Label settled;

    @FXML
    private Label achieved;

    @FXML
    private Label place;

    @FXML
    private Button ruleName;

    @FXML
    private Button zoom;

    public StatusController(Models models, Actions actions) {
        this.models = models;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        Playback playback = models.playback();
        playback.snapshotProperty().subscribe(snapshot -> {
            generation.setText(Counts.grouped(snapshot.generation()));
            population.setText(count(snapshot.board().population()));
        });
        playback.snapshotProperty()
                .map(snapshot -> snapshot.board().rule())
                .subscribe(rule -> ruleName.setText(name(rule)));
        playback.achievedRateProperty().subscribe(rate -> showAchieved(rate.doubleValue()));
        models.settling()
                .settledProperty()
                .subscribe(fate ->
                        show(settled, fate.map(SettlingMonitor::headline).orElse("")));
        models.view().viewportProperty().subscribe(viewport -> zoom.setText("Zoom " + viewport.zoom()));
        Observables.onAnyChange(
                this::showPlace,
                models.drawTool().cursorProperty(),
                models.selection().areaProperty());
        actions.of(Command.RULE).attach(ruleName, "Change the rule");
        actions.of(Command.FIT).attach(zoom, "Pixels to cells. Click to fit the pattern in the window");
    }

    private void showAchieved(double rate) {
        boolean lagging = rate < KEEPING_UP * models.preferences().rate().get() - 1;
        show(
                achieved,
                lagging
                        ? "Running at "
                                + (rate < 1e9 ? SpeedScale.label(rate) : scientific(BigDecimal.valueOf(rate)) + " /s")
                        : "");
    }

    private void showPlace() {
        String cursor = models.drawTool()
                .cursorProperty()
                .get()
                .map(cell -> "x " + Counts.grouped(cell.x()) + "   y " + Counts.grouped(cell.y()))
                .orElse("");
        place.setText((models.selection().area().map(StatusController::size).orElse("") + "     " + cursor).strip());
    }

    private static void show(Label label, String text) {
        label.setText(text);
        label.setVisible(!text.isEmpty());
        label.setManaged(!text.isEmpty());
    }

    private static String size(Box box) {
        return Counts.grouped(box.width()) + " × " + Counts.grouped(box.height()) + " selected";
    }

    private static String count(BigInteger number) {
        return number.bitLength() <= LONGEST_EXACT_BITS ? Counts.grouped(number) : scientific(new BigDecimal(number));
    }

    private static String scientific(BigDecimal number) {
        return String.format(Locale.ROOT, "%.2e", number).replaceFirst("e\\+0?", "e");
    }

    private static String name(Rule rule) {
        return NamedRule.of(rule).map(named -> named.title() + "  ").orElse("") + rule;
    }
}
