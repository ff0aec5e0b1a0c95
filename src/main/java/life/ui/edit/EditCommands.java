package life.ui.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import life.analysis.circuit.SnapSearch;
import life.core.Orientation;
import life.core.rule.Rule;
import life.game.ChangeKind;
import life.game.GameSnapshot;
import life.game.piece.PasteMode;
import life.game.piece.Placement;
import life.ui.command.Command;
import life.ui.command.CommandHandler;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import life.ui.common.Active;
import life.ui.edit.PasteTool.Piece;

/** Defines the commands that edit and select. */
public record EditCommands(CommandHandlers commands, Active<Editing> active, ObservableValue<GameSnapshot> game) {

    /** The commands that read or run the board, and so put a floating piece down first. */
    private static final List<Command> NEED_THE_WHOLE_BOARD = List.of(
            Command.NEW,
            Command.SAVE,
            Command.SAVE_AS,
            Command.EXPORT_PICTURE,
            Command.EXPORT_ANIMATION,
            Command.CLOSE_TAB,
            Command.QUIT,
            Command.ERASE_OUTSIDE,
            Command.FILL_AT_RANDOM,
            Command.SHRINK,
            Command.INVERT,
            Command.TILE,
            Command.MAKE_TORUS,
            Command.CLEAR,
            Command.RANDOM,
            Command.SHOW_TRAILS,
            Command.PLAIN_LIFE,
            Command.PLAY,
            Command.STEP,
            Command.BACK,
            Command.RESET,
            Command.GO_TO);

    /** The rows for the rarer commands on a selection, which several menus share. */
    public static List<MenuItem> selectionItems(CommandHandlers commands) {
        return MenuItems.grouped(
                commands.menuItems(Command.SELECT_RECTANGLE, Command.SHRINK, Command.MOVE_BY),
                commands.menuItems(Command.TILE, Command.INVERT, Command.MAKE_TORUS));
    }

    public void defineAll() {
        defineEdit();
        defineSelection();
        definePiece();
        defineTools();
    }

    private void defineEdit() {
        ObservableValue<Optional<ChangeKind>> floating = piece().map(piece -> piece.map(Piece::kind));
        defineUndo(Command.UNDO, Editing::undo, floating.flatMap(kind -> game.map(now -> kind.or(now::nextUndo))));
        defineUndo(
                Command.REDO,
                Editing::redo,
                floating.flatMap(kind -> game.map(now -> now.nextRedo().filter(next -> kind.isEmpty()))));
        define(Command.CLEAR, editing -> editing.boardEditor().clear());
        define(Command.RANDOM, editing -> editing.boardEditor().randomise());
        define(Command.PLAIN_LIFE, editing -> editing.boardEditor().setRule(Rule.LIFE))
                .when(game.map(now -> !now.board().automaton().baseRule().equals(Optional.of(Rule.LIFE))));
        define(Command.SHOW_TRAILS, editing -> editing.boardEditor().toggleTrails())
                .tickedWhen(game.map(now -> Trails.areShown(now.board().automaton())));
        define(Command.TOGGLE_CELL, editing -> {
            if (editing.pasteTool().isFloating()) {
                editing.pasteTool().putDown();
            } else {
                editing.drawTool().useAtCursor();
            }
        });
    }

    private void defineSelection() {
        define(Command.SELECT_ALL, editing -> editing.selection().selectAll());
        define(
                Command.SELECT_OBJECT,
                editing -> editing.selection().selectObjectAt(editing.cursor().position()));
        define(Command.SELECT_NONE, editing -> editing.selection().clear()).when(hasSelection());
        Stream.of(Command.CUT, Command.MOVE_BY, Command.TILE)
                .forEach(command -> commands.of(command).when(hasSelection()));
        define(Command.SHRINK, editing -> editing.selection().shrink()).when(hasSelection());
        define(
                        Command.INVERT,
                        editing -> editing.selection().invert(editing.drawTool().occupiedState()))
                .when(hasSelection());
        define(Command.MAKE_TORUS, Editing::makeTorus).when(hasSelection());
        define(Command.ERASE_INSIDE, Editing::erase).when(hasSelection());
        define(Command.ERASE_OUTSIDE, editing -> editing.selection().eraseOutside())
                .when(hasSelection());
        define(Command.FILL_AT_RANDOM, editing -> editing.selection().fillAtRandom())
                .when(hasSelection());
    }

    private void definePiece() {
        NEED_THE_WHOLE_BOARD.forEach(
                command -> commands.of(command).precededBy(() -> active.get().putDownPiece()));
        define(Command.PUT_DOWN, editing -> editing.pasteTool().putDown()).when(piece().map(Optional::isPresent));
        define(Command.FIND_CLEAN_REACTION, editing -> editing.reactionFinder().find())
                .when(hasPieceOrSelection());
        ObservableValue<Boolean> isSnapped = active.map(Editing::snapper)
                .observe(Snapper::statusProperty)
                .map(Optional.of(SnapSearch.Status.SNAPS)::equals);
        define(Command.NEXT_WAY, editing -> editing.snapper().nextWay()).when(hasPieceOrSelection());
        define(Command.SLIDE_DOWNSTREAM, editing -> editing.snapper().slide(1)).when(isSnapped);
        define(Command.SLIDE_UPSTREAM, editing -> editing.snapper().slide(-1)).when(isSnapped);
        defineTurn(Command.ROTATE_RIGHT, Orientation.CLOCKWISE);
        defineTurn(Command.ROTATE_LEFT, Orientation.ANTICLOCKWISE);
        defineTurn(Command.FLIP_LEFT_RIGHT, Orientation.FLIP_LEFT_RIGHT);
        defineTurn(Command.FLIP_TOP_BOTTOM, Orientation.FLIP_TOP_BOTTOM);
        defineAdvance(Command.ADVANCE_PIECE, 1, 0).when(hasPieceOrSelection());
        defineAdvance(Command.ADVANCE_REST, 0, 1).when(hasPieceOrSelection());
        defineAdvance(Command.REWIND_PIECE, -1, 0).when(hasPieceOrSelection());
        defineAdvance(Command.REWIND_REST, 0, -1).when(placementThat(placed -> placed.restGenerations() > 0));
    }

    private void defineTools() {
        ObservableValue<Boolean> hasStates =
                game.map(now -> now.board().automaton().states() > 2);
        define(Command.NEXT_STATE, editing -> editing.drawTool().cycleState(1)).when(hasStates);
        define(Command.PREVIOUS_STATE, editing -> editing.drawTool().cycleState(-1))
                .when(hasStates);
        defineChoice(
                editing -> editing.drawTool().toolProperty(),
                Map.of(
                        Command.DRAW_TOOL, Tool.DRAW,
                        Command.SELECT_TOOL, Tool.SELECT,
                        Command.MOVE_TOOL, Tool.MOVE,
                        Command.LINE_TOOL, Tool.LINE,
                        Command.RECTANGLE_TOOL, Tool.RECTANGLE,
                        Command.FILL_TOOL, Tool.FILL));
        defineChoice(
                editing -> editing.pasteTool().modeProperty(),
                Map.of(
                        Command.PASTE_ADD, PasteMode.ADD,
                        Command.PASTE_REPLACE, PasteMode.REPLACE,
                        Command.PASTE_TOGGLE, PasteMode.TOGGLE,
                        Command.PASTE_OVERLAP, PasteMode.OVERLAP));
    }

    /** Makes each command set a property to its value, and ticks the one whose value it has. */
    private <T> void defineChoice(Function<Editing, Property<T>> property, Map<Command, T> values) {
        ObservableValue<T> chosen = active.observe(property::apply);
        values.forEach((command, value) -> define(
                        command, editing -> property.apply(editing).setValue(value))
                .tickedWhen(chosen.map(value::equals)));
    }

    private void defineUndo(Command command, Consumer<Editing> effect, ObservableValue<Optional<ChangeKind>> kind) {
        define(command, effect)
                .when(kind.map(Optional::isPresent))
                .titled(kind.map(step ->
                        command.title() + step.map(it -> " " + it.title()).orElse("")));
    }

    private void defineTurn(Command command, Orientation turn) {
        define(command, editing -> editing.pasteTool().turn(turn)).when(hasPieceOrSelection());
    }

    private CommandHandler defineAdvance(Command command, int piece, int rest) {
        return define(command, editing -> editing.pasteTool().advance(piece, rest));
    }

    private CommandHandler define(Command command, Consumer<Editing> effect) {
        return commands.define(command, active, effect);
    }

    private ObservableValue<Optional<Piece>> piece() {
        return active.map(Editing::pasteTool).observe(PasteTool::pieceProperty);
    }

    private ObservableValue<Boolean> placementThat(Predicate<Placement> test) {
        return piece().map(piece -> piece.map(Piece::placement).filter(test).isPresent());
    }

    private ObservableValue<Boolean> hasPieceOrSelection() {
        return hasSelection().flatMap(selected -> piece().map(piece -> selected || piece.isPresent()));
    }

    private ObservableValue<Boolean> hasSelection() {
        return active.map(Editing::selection).observe(Selection::areaProperty).map(Optional::isPresent);
    }
}
