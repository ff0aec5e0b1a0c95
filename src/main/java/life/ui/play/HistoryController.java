package life.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import javafx.util.Duration;
import life.core.Moment;
import life.game.History;
import life.game.PopulationSample;
import life.text.Sentences;
import life.ui.common.Active;

/** The history strip: a graph of the population that is also the rewind slider. */
public final class HistoryController {

    /** The strip spans at least this many generations, so that a new game's graph grows from the left. */
    private static final long MIN_SPAN = 100;

    private static final double INSET = 14;
    private static final double TOP_MARGIN = 6;
    private static final double PIXELS_PER_POINT = 2;
    private static final int KEY_STEPS = 50;

    /** The room that one numbered generation needs, in pixels. */
    private static final double TICK_WIDTH = 100;

    private final Active<Playback> playback;
    private final PauseTransition redrawDelay = new PauseTransition(Duration.millis(100));

    @FXML
    private Region strip;

    @FXML
    private Polygon graph;

    @FXML
    private Path edits;

    @FXML
    private Region playhead;

    @FXML
    private Label peak;

    @FXML
    private Pane ticks;

    private List<Long> numbered = List.of();

    private boolean outdated;

    public HistoryController(Active<Playback> playback) {
        this.playback = playback;
    }

    @FXML
    void initialize() {
        Tooltip.install(
                strip,
                new Tooltip("How many cells were alive in each generation. Drag to rewind. A thin line marks an edit"));
        strip.setOnMousePressed(this::scrub);
        strip.setOnMouseDragged(this::scrub);
        strip.setOnKeyPressed(this::scrub);
        strip.layoutBoundsProperty().subscribe(bounds -> draw());
        playback.observe(Playback::snapshotProperty).subscribe(snapshot -> drawSoon());
        redrawDelay.setOnFinished(event -> {
            if (outdated) {
                drawSoon();
            }
        });
    }

    /** While the game plays, the graph is redrawn at most 10 times a second, to leave time for the board. */
    private void drawSoon() {
        outdated = playback.get().isRunning() && redrawDelay.getStatus() == PauseTransition.Status.RUNNING;
        if (!outdated) {
            draw();
            redrawDelay.playFromStart();
        }
    }

    private void scrub(MouseEvent event) {
        double fraction = Math.max(0, Math.min(1, (event.getX() - INSET) / length()));
        scrubTo(history().first() + Math.round(fraction * (double) span()));
    }

    private void scrub(KeyEvent event) {
        long now = playback.get().snapshot().generation();
        switch (event.getCode()) {
            case LEFT -> scrubTo(now - span() / KEY_STEPS);
            case RIGHT -> scrubTo(now + span() / KEY_STEPS);
            case HOME -> scrubTo(history().first());
            case END -> scrubTo(history().last());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void scrubTo(long generation) {
        playback.get().scrubTo(Math.min(history().last(), generation));
    }

    private void draw() {
        double bottom = strip.getHeight();
        double most = history().samples().stream()
                .mapToDouble(sample -> sample.population().doubleValue())
                .max()
                .orElse(0);
        peak.setText(most == 0 ? "Population" : "Population, up to " + Sentences.roughly(most));
        graph.getPoints().setAll(outline(history().samples(), most, bottom));
        drawTicks(bottom);
        edits.getElements().clear();
        for (Moment runStart :
                history().runStarts().subList(1, history().runStarts().size())) {
            double x = Math.rint(xOf(runStart.generation())) + 0.5;
            edits.getElements().addAll(new MoveTo(x, TOP_MARGIN), new LineTo(x, bottom - 1));
        }
        playhead.resizeRelocate(Math.rint(xOf(playback.get().snapshot().generation()) - 2), 2, 4, bottom - 2);
    }

    /** Numbers round generations along the bottom. */
    private void drawTicks(double bottom) {
        long step = roundStep(TICK_WIDTH * (double) span() / length());
        long first = history().first();
        List<Long> generations = LongStream.iterate(
                        (first + step - 1) / step * step,
                        generation -> xOf(generation) < strip.getWidth() - TICK_WIDTH * 0.7,
                        generation -> generation + step)
                .boxed()
                .toList();
        if (!generations.equals(numbered)) {
            numbered = generations;
            ticks.getChildren()
                    .setAll(generations.stream()
                            .map(generation -> new Label(tickText(generation, step)))
                            .toList());
        }
        for (int i = 0; i < generations.size(); i++) {
            ticks.getChildren().get(i).relocate(Math.rint(xOf(generations.get(i))), bottom - 15);
        }
    }

    /** A rounded number would not tell the ticks apart if they are close together and far from 0. */
    private String tickText(long generation, long step) {
        return generation / step < 100
                ? Sentences.roughly((double) generation)
                : "+" + Sentences.roughly((double) (generation - history().first()));
    }

    /** The least of 1, 2, 5, 10, 20, 50 and so on that is at least so large, up to 10^18. */
    private static long roundStep(double least) {
        long power = 1;
        while (power * 5.0 < least && power < Moment.MAX_GENERATION) {
            power *= 10;
        }
        return power >= least || power == Moment.MAX_GENERATION ? power : power * (power * 2.0 >= least ? 2 : 5);
    }

    /** The polygon under the graph. It takes the highest sample in every 2 pixels. */
    private List<Double> outline(List<PopulationSample> samples, double most, double bottom) {
        List<Double> points = new ArrayList<>(List.of(INSET, bottom));
        double lastX = Double.NEGATIVE_INFINITY;
        for (PopulationSample sample : samples) {
            double x = xOf(sample.generation());
            double y = bottom - (bottom - TOP_MARGIN) * sample.population().doubleValue() / Math.max(1, most);
            if (x - lastX >= PIXELS_PER_POINT) {
                points.addAll(List.of(x, y));
                lastX = x;
            } else {
                points.set(points.size() - 1, Math.min(y, points.get(points.size() - 1)));
            }
        }
        points.addAll(List.of(lastX, bottom));
        return points;
    }

    private double xOf(long generation) {
        return INSET + length() * (double) (generation - history().first()) / (double) span();
    }

    private double length() {
        return Math.max(1, strip.getWidth() - 2 * INSET);
    }

    private long span() {
        return Math.max(MIN_SPAN, history().last() - history().first());
    }

    private History history() {
        return playback.get().snapshot().history();
    }
}
