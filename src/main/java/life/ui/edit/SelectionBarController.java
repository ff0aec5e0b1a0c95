package life.ui.edit;

import static life.ui.common.Controls.show;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Pane;
import life.analysis.circuit.SnapSearch;
import life.analysis.outcome.Outcome;
import life.analysis.outcome.Outcome.Rating;
import life.core.Board;
import life.core.Box;
import life.game.piece.Arrangement;
import life.io.OperatingSystem;
import life.text.Counts;
import life.text.Sentences;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.Observables;
import life.ui.edit.PasteTool.Piece;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** The bar of actions that appears with a selection or a floating piece. It gives their size, and a piece's outcome. */
public final class SelectionBarController {

    private static final PseudoClass CLEAN = PseudoClass.getPseudoClass("clean");
    private static final PseudoClass DAMAGE = PseudoClass.getPseudoClass("damage");
    private static final String SEPARATOR = " · ";
    private static final double MARGIN = 8;

    private final Active<Playback> playback;
    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;
    private final Active<Snapper> snapper;
    private final Active<ForecastModel> forecast;
    private final Active<ViewportModel> view;
    private final CommandHandlers commands;

    @FXML
    private Pane selectionBar;

    @FXML
    private Label measures;

    @FXML
    private Label outcome;

    @FXML
    private Label horizon;

    @FXML
    private Label snapHint;

    @FXML
    private MenuButton pasteMode;

    @FXML
    private MenuButton moreActions;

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
            Active<Playback> playback, Active<Editing> editing, Active<ViewportModel> view, CommandHandlers commands) {
        this.view = view;
        this.playback = playback;
        this.selection = editing.map(Editing::selection);
        this.pasteTool = editing.map(Editing::pasteTool);
        this.snapper = editing.map(Editing::snapper);
        this.forecast = editing.map(Editing::forecast);
        this.commands = commands;
    }

    @FXML
    void initialize() {
        moreActions.getItems().setAll(EditCommands.selectionItems(commands));
        pasteMode
                .getItems()
                .setAll(commands.menuItems(
                        Command.PASTE_ADD, Command.PASTE_REPLACE, Command.PASTE_TOGGLE, Command.PASTE_OVERLAP));
        pasteMode
                .textProperty()
                .bind(pasteTool
                        .observe(PasteTool::modeProperty)
                        .map(mode ->
                                "Mode: " + Sentences.capitalised(mode.name().toLowerCase(Locale.ROOT))));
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
                snapper.observe(Snapper::statusProperty),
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
                .preview()
                .map(shown -> shown.piece().fits(playback.get().grid()))
                .orElse(true);
        show(outcomeRow, fits && pasteTool.get().isOverStillBoard());
        Optional<SnapSearch.Status> status = snapper.get().statusProperty().get();
        show(snapHint, status.isPresent());
        status.map(SelectionBarController::advice).ifPresent(snapHint::setText);
        Optional<Arrangement> shown = pasteTool.get().preview();
        if (shown.isEmpty()) {
            selection
                    .get()
                    .area()
                    .ifPresent(area -> measures.setText(
                            describe(area, playback.get().board().cropped(area))
                                    + SEPARATOR
                                    + cornerOf(area).replace(' ', '\u00a0')));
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
                CLEAN, found.filter(it -> it.rating() == Rating.CLEAN).isPresent());
        outcome.pseudoClassStateChanged(
                DAMAGE, found.filter(it -> it.rating() == Rating.DAMAGE).isPresent());
        horizon.setText(found.filter(it -> it.rating() != Rating.UNKNOWN)
                .map(it -> "in the next " + Counts.grouped(it.generations()) + " generations")
                .orElse(""));
    }

    private static String advice(SnapSearch.Status status) {
        return switch (status) {
            case SNAPS ->
                OperatingSystem.current()
                        .keyText("Snapped · V next way · PgUp, PgDn slide · hold Shortcut to move freely");
            case NO_LANE -> "Move it onto a glider's path, and it snaps into place";
            case WRONG_SPACING -> "Not snapped: it does not work with ships spaced as they are on this lane";
            case BLOCKED -> "Not snapped: the ship would not reach it here, or something is in the way";
        };
    }

    private static String describe(Box area, Board cells) {
        return Counts.grouped(area.width()) + " × " + Counts.grouped(area.height()) + SEPARATOR
                + Counts.of(cells.living().population(), "cell");
    }

    /** Such as "3 × 3 · 5 cells · moved +4, −1 · advanced 2". */
    private static String describe(Piece piece, Arrangement shown) {
        Box area = shown.piece().area();
        List<String> parts =
                new ArrayList<>(List.of(describe(area, shown.piece().cells())));
        parts.add(piece.source()
                .filter(source -> source.width() == area.width() && source.height() == area.height())
                .map(source ->
                        "moved " + signed(area.x() - source.x(), "+") + ", " + signed(area.y() - source.y(), "+"))
                .orElse(cornerOf(area)));
        long generations = piece.placement().pieceGenerations();
        if (generations != 0) {
            parts.add((generations > 0 ? "advanced " : "stepped back ") + Counts.grouped(Math.abs(generations)));
        }
        if (piece.placement().restGenerations() > 0) {
            parts.add("the rest advanced " + Counts.grouped(piece.placement().restGenerations()));
        }
        if (!piece.placement().removed().isEmpty()) {
            parts.add(Counts.of(piece.placement().removed().population(), "cell") + " of the stream removed");
        }
        parts.replaceAll(part -> part.replace(' ', '\u00a0')); // No-break spaces, so that a line wraps between parts.
        return String.join(SEPARATOR, parts);
    }

    private static String cornerOf(Box area) {
        return "at " + signed(area.x(), "") + ", " + signed(area.y(), "");
    }

    private static String signed(long number, String plus) {
        return (number < 0 ? "−" : number > 0 ? plus : "") + Counts.grouped(Math.abs(number));
    }
}
