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
import life.ui.edit.BoardCursor;
import life.ui.edit.Selection;
import life.ui.inspect.SettlingMonitor;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Observables;
import life.ui.service.Preferences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Active;

/** The status bar. */
public final class StatusController {

    /** Below this share of the wanted rate, the rate achieved is shown too. */
    private static final double LAGGING_BELOW = 0.8;

    private static final int LONGEST_EXACT_BITS = 64;

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
    private final Active<Selection> selection;
    private final Active<SettlingMonitor> settling;
    private final Preferences preferences;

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

    public StatusController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<BoardCursor> cursor,
            Active<Selection> selection,
            Active<SettlingMonitor> settling,
            Preferences preferences) {
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.selection = selection;
        this.settling = settling;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {

        playback.observe(Playback::snapshotProperty).subscribe(snapshot -> {
            generation.setText(Counts.grouped(snapshot.generation()));
            population.setText(count(snapshot.board().population()));
        });
        playback.observe(Playback::snapshotProperty)
                .map(snapshot -> snapshot.board().rule())
                .subscribe(rule -> ruleName.setText(name(rule)));
        playback.observe(Playback::achievedRateProperty).subscribe(rate -> showAchieved(rate.doubleValue()));
        settling.observe(SettlingMonitor::settledProperty)
                .subscribe(fate ->
                        show(settled, fate.map(SettlingMonitor::headline).orElse("")));
        view.observe(ViewportModel::viewportProperty).subscribe(viewport -> zoom.setText("Zoom " + viewport.zoom()));
        Observables.onAnyChange(
                this::showPlace, cursor.observe(BoardCursor::cellProperty), selection.observe(Selection::areaProperty));
    }

    private void showAchieved(double rate) {
        boolean lagging = rate < LAGGING_BELOW * preferences.rate().get() - 1;
        show(
                achieved,
                lagging
                        ? "Running at "
                                + (rate < 1e9 ? SpeedScale.label(rate) : scientific(BigDecimal.valueOf(rate)) + " /s")
                        : "");
    }

    private void showPlace() {
        String position = cursor.get()
                .cell()
                .map(cell -> "x " + Counts.grouped(cell.x()) + "   y " + Counts.grouped(cell.y()))
                .orElse("");
        place.setText((selection.get().area().map(StatusController::size).orElse("") + "     " + position).strip());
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
