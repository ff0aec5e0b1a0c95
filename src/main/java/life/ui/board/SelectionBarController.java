package life.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Pane;
import life.analysis.outcome.Outcome;
import life.analysis.outcome.Outcome.Verdict;
import life.core.Board;
import life.core.Box;
import life.game.piece.Arrangement;
import life.game.piece.PasteMode;
import life.text.Counts;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.edit.ForecastModel;
import life.ui.edit.PasteTool;
import life.ui.edit.PasteTool.Piece;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Observables;
import life.ui.service.Sentences;
import life.ui.workspace.Active;

/** The bar of actions that appears with a selection or a floating piece. It gives their size, and a piece's outcome. */
public final class SelectionBarController {

    private static final PseudoClass CLEAN = PseudoClass.getPseudoClass("clean");
    private static final String SEPARATOR = " · ";
    private static final double MARGIN = 8;

    private final Active<Playback> playback;
    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;
    private final Active<ForecastModel> forecast;
    private final Active<ViewportModel> view;
    private final Actions actions;

    @FXML
    private Pane selectionBar;

    @FXML
    private Label measures;

    @FXML
    private Label outcome;

    @FXML
    private Label horizon;

    @FXML
    private MenuButton pasteMode;

    @FXML
    private Node buttons;

    @FXML
    private Node selectionButtons;

    @FXML
    private Node placingHint;

    @FXML
    private Node outcomeRow;

    @FXML
    private Node pieceButtons;

    public SelectionBarController(
            Active<Playback> playback,
            Active<Selection> selection,
            Active<PasteTool> pasteTool,
            Active<ForecastModel> forecast,
            Active<ViewportModel> view,
            Actions actions) {
        this.view = view;
        this.playback = playback;
        this.selection = selection;
        this.pasteTool = pasteTool;
        this.forecast = forecast;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        Stream.of(Command.PASTE_ADD, Command.PASTE_REPLACE, Command.PASTE_TOGGLE, Command.PASTE_OVERLAP)
                .forEach(command -> pasteMode.getItems().add(actions.of(command).menuItem()));
        pasteMode.textProperty().bind(pasteTool.observe(PasteTool::modeProperty).map(mode -> "Mode: " + title(mode)));
        Observables.onAnyChange(
                this::uncoverSelection,
                selectionBar.layoutBoundsProperty(),
                selection.observe(Selection::areaProperty),
                view.observe(ViewportModel::viewportProperty));
        Observables.onAnyChange(
                this::update,
                playback.observe(Playback::snapshotProperty),
                playback.observe(Playback::runningProperty),
                selection.observe(Selection::areaProperty),
                pasteTool.observe(PasteTool::pieceProperty),
                pasteTool.observe(PasteTool::previewProperty),
                forecast.observe(ForecastModel::outcomeProperty));
    }

    private void update() {
        Optional<Piece> piece = pasteTool.get().piece();
        boolean following = piece.filter(Piece::isUnplaced).isPresent();
        selectionBar.setVisible(piece.isPresent() || selection.get().area().isPresent());
        if (!selectionBar.isVisible()) {
            return;
        }
        selectionBar.setMouseTransparent(following);
        show(placingHint, following);
        show(buttons, !following);
        show(pieceButtons, !following);
        show(selectionButtons, piece.isEmpty());
        show(pasteMode, piece.isPresent());
        boolean fits = pasteTool
                .get()
                .previewProperty()
                .get()
                .map(shown -> shown.piece().fits(playback.get().grid()))
                .orElse(true);
        show(outcomeRow, piece.isPresent() && fits && forecast.get().isWanted());
        Optional<Arrangement> shown = pasteTool.get().previewProperty().get();
        if (shown.isEmpty()) {
            selection
                    .get()
                    .area()
                    .ifPresent(area -> measures.setText(
                            describe(area, playback.get().board().cropped(area))));
        } else {
            piece.ifPresent(held -> measures.setText(describe(held, shown.get())));
        }
        showOutcome(forecast.get().outcomeProperty().get());
    }

    /** Moves the bar to the bottom of the board while it would cover the selection at the top, and not there. */
    private void uncoverSelection() {
        double scale = view.get().scale();
        double width = view.get().viewport().width() / scale;
        double height = view.get().viewport().height() / scale;
        double depth = selectionBar.getHeight() + 2 * MARGIN;
        boolean moves = selection
                .get()
                .area()
                .map(view.get().viewport()::regionOf)
                .filter(region ->
                        region.bottom() > 0 && region.top() / scale < depth && region.bottom() / scale < height - depth)
                .filter(region -> region.right() / scale > (width - selectionBar.getWidth()) / 2
                        && region.left() / scale < (width + selectionBar.getWidth()) / 2)
                .isPresent();
        selectionBar.setTranslateY(moves ? Math.rint(height - depth) : 0);
    }

    private void showOutcome(Optional<Outcome> found) {
        outcome.setText(found.map(Outcome::text).orElse("Looking ahead…"));
        outcome.pseudoClassStateChanged(
                CLEAN, found.filter(it -> it.verdict() == Verdict.CLEAN).isPresent());
        horizon.setText(found.filter(it -> it.verdict() != Verdict.UNKNOWN)
                .map(it -> "in the next " + Counts.grouped(it.generations()) + " generations")
                .orElse(""));
    }

    private static String describe(Box area, Board cells) {
        return Counts.grouped(area.width()) + " × " + Counts.grouped(area.height()) + SEPARATOR
                + Sentences.count(cells.living().population(), "cell");
    }

    /** Such as "3 × 3 · 5 cells · moved +4, −1 · advanced 2". */
    private static String describe(Piece piece, Arrangement shown) {
        Box area = shown.piece().area();
        List<String> parts =
                new ArrayList<>(List.of(describe(area, shown.piece().cells())));
        parts.add(piece.source()
                .map(source ->
                        "moved " + signed(area.x() - source.x(), "+") + ", " + signed(area.y() - source.y(), "+"))
                .orElse("at " + signed(area.x(), "") + ", " + signed(area.y(), "")));
        if (piece.placement().pieceGenerations() > 0) {
            parts.add("advanced " + piece.placement().pieceGenerations());
        }
        if (piece.placement().restGenerations() > 0) {
            parts.add("the rest advanced " + piece.placement().restGenerations());
        }
        if (!piece.placement().removed().isEmpty()) {
            parts.add(Sentences.count(piece.placement().removed().population(), "cell") + " of the stream removed");
        }
        parts.replaceAll(part -> part.replace(' ', '\u00a0')); // No-break spaces, so that a line wraps between parts.
        return String.join(SEPARATOR, parts);
    }

    private static String signed(long number, String plus) {
        return (number < 0 ? "−" : number > 0 ? plus : "") + Counts.grouped(Math.abs(number));
    }

    private static String title(PasteMode mode) {
        return switch (mode) {
            case ADD -> "Add";
            case REPLACE -> "Replace";
            case TOGGLE -> "Toggle";
            case OVERLAP -> "Overlap";
        };
    }

    private static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
