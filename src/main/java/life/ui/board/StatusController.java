package life.ui.board;

import java.math.BigInteger;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import life.analysis.Settling;
import life.core.Point;
import life.core.rule.Automaton;
import life.game.StepScheduler;
import life.library.rules.RuleExamples;
import life.render.Zoom;
import life.text.Counts;
import life.text.Sentences;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Observables;
import life.ui.common.Preferences;
import life.ui.edit.BoardCursor;
import life.ui.inspect.SettlingMonitor;
import life.ui.play.Playback;
import life.ui.play.SpeedScale;
import life.ui.play.ViewportModel;

/** The status bar. */
public final class StatusController {

    /** Below this share of the wanted rate, the rate achieved is shown too. */
    private static final double LAGGING_BELOW = 0.8;

    /** From this generation, the count is rounded while the game plays, to leave room for the rest of the bar. */
    private static final long ROUNDED_WHILE_PLAYING = 1_000_000_000_000L;

    private static final int LONGEST_EXACT_BITS = 64;

    /** A longer notation is left out after a rule's title. */
    private static final int LONGEST_NOTATION = 11;

    private final Active<Playback> playback;
    private final Active<ViewportModel> view;
    private final Active<BoardCursor> cursor;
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
    private Button plainLife;

    @FXML
    private Button zoom;

    public StatusController(
            Active<Playback> playback,
            Active<ViewportModel> view,
            Active<BoardCursor> cursor,
            Active<SettlingMonitor> settling,
            Preferences preferences) {
        this.playback = playback;
        this.view = view;
        this.cursor = cursor;
        this.settling = settling;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        Observables.onAnyChange(
                this::showCounts,
                playback.observe(Playback::snapshotProperty),
                playback.observe(Playback::runningProperty));
        showCounts();
        playback.observe(Playback::automatonProperty).subscribe(automaton -> ruleName.setText(name(automaton)));
        plainLife.disabledProperty().subscribe(disabled -> Controls.show(plainLife, !disabled));
        playback.observe(Playback::achievedRateProperty).subscribe(rate -> showAchieved(rate.doubleValue()));
        settling.observe(SettlingMonitor::settledProperty).subscribe(this::showSettled);
        view.observe(ViewportModel::viewportProperty).subscribe(viewport -> zoom.setText(name(viewport.zoom())));
        cursor.observe(BoardCursor::cellProperty)
                .subscribe(cell ->
                        place.setText(cell.map(StatusController::position).orElse("")));
    }

    private void showCounts() {
        long now = playback.get().snapshot().generation();
        boolean rounded = playback.get().isRunning() && now >= ROUNDED_WHILE_PLAYING;
        generation.setText(rounded ? Sentences.roughly((double) now) : Counts.grouped(now));
        population.setText(count(playback.get().board().living().population()));
    }

    private void showAchieved(double rate) {
        boolean lagging = rate < LAGGING_BELOW * playback.get().wantedRate() - 1;
        String prefix = preferences.rate().get() == StepScheduler.MAX ? "" : "Reaching ";
        Controls.showText(
                achieved,
                !lagging ? "" : rate < 1 ? "Each generation takes over a second" : prefix + SpeedScale.label(rate));
    }

    /** A board that was empty from the start did not die. */
    private void showSettled(Optional<Settling> settling) {
        boolean hadCells =
                !playback.get().snapshot().runStart().board().living().isEmpty();
        Controls.showText(
                settled,
                settling.filter(found -> hadCells)
                        .map(SettlingMonitor::headline)
                        .orElse(""));
    }

    private static String position(Point cell) {
        return "x " + Counts.grouped(cell.x()) + "   y " + Counts.grouped(cell.y());
    }

    private static String count(BigInteger number) {
        return number.bitLength() <= LONGEST_EXACT_BITS
                ? Counts.grouped(number)
                : Sentences.roughly(number.doubleValue());
    }

    /** The ratio of pixels to cells, such as "Zoom 8:1" or "Zoom 1:65,536". */
    private static String name(Zoom zoom) {
        return "Zoom " + zoom.pixels() + ":" + Sentences.roughly(Math.scalb(1.0, zoom.level()));
    }

    private static String name(Automaton automaton) {
        String title = RuleExamples.titleOf(automaton);
        String notation = automaton.toString();
        return title.equals(notation) || notation.length() > LONGEST_NOTATION ? title : title + "  " + notation;
    }
}
