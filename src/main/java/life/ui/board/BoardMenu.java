package life.ui.board;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import life.ui.common.Active;
import life.ui.edit.EditCommands;
import life.ui.edit.Editing;
import life.ui.label.LabelEditor;

/** The board's right-click menu. It lists the commands for a floating piece, a label, a selection, or none of these. */
final class BoardMenu {

    private final CommandHandlers commands;
    private final Active<Editing> editing;
    private final Active<LabelEditor> labels;

    /** Each menu is built when it is first shown, because most launches need none. */
    private final Map<ClickTarget, ContextMenu> menus = new EnumMap<>(ClickTarget.class);

    private enum ClickTarget {
        BOARD,
        SELECTION,
        LABEL,
        PIECE
    }

    BoardMenu(CommandHandlers commands, Active<Editing> editing, Active<LabelEditor> labels) {
        this.labels = labels;
        this.commands = commands;
        this.editing = editing;
    }

    void show(Node board, double screenX, double screenY) {
        menus.computeIfAbsent(
                        target(), wanted -> new ContextMenu(itemsFor(wanted).toArray(MenuItem[]::new)))
                .show(board.getScene().getWindow(), screenX, screenY);
    }

    boolean isShowing() {
        return menus.values().stream().anyMatch(ContextMenu::isShowing);
    }

    private ClickTarget target() {
        if (editing.get().pasteTool().isFloating()) {
            return ClickTarget.PIECE;
        } else if (labels.get().pointedProperty().get().isPresent()) {
            return ClickTarget.LABEL;
        }
        return editing.get().selection().area().isPresent() ? ClickTarget.SELECTION : ClickTarget.BOARD;
    }

    private List<MenuItem> itemsFor(ClickTarget target) {
        return switch (target) {
            case LABEL ->
                commands.menuItems(Command.LABEL, Command.MOVE_LABEL, Command.REMOVE_LABEL, Command.SHOW_LABELS);
            case BOARD ->
                MenuItems.grouped(
                        commands.menuItems(Command.UNDO, Command.REDO),
                        commands.menuItems(
                                Command.PASTE, Command.SELECT_ALL, Command.SELECT_RECTANGLE, Command.GO_TO_CELL),
                        commands.menuItems(Command.LABEL, Command.SHOW_LABELS),
                        commands.menuItems(Command.WHAT_IS_THIS, Command.ADD_TO_MY_PATTERNS, Command.FIT));
            case SELECTION ->
                MenuItems.grouped(
                        commands.menuItems(Command.CUT, Command.COPY, Command.PASTE),
                        turns(),
                        commands.menuItems(Command.ADVANCE_PIECE, Command.FIND_CLEAN_REACTION),
                        List.of(MenuItems.menu("Selection", EditCommands.selectionItems(commands))),
                        commands.menuItems(Command.ERASE_INSIDE, Command.ERASE_OUTSIDE, Command.FILL_AT_RANDOM),
                        commands.menuItems(Command.WHAT_IS_THIS, Command.ADD_TO_MY_PATTERNS));
            case PIECE ->
                MenuItems.grouped(
                        commands.menuItems(Command.PUT_DOWN, Command.CANCEL, Command.MOVE_BY),
                        turns(),
                        commands.menuItems(
                                Command.ADVANCE_PIECE, Command.REWIND_PIECE, Command.ADVANCE_REST, Command.REWIND_REST),
                        commands.menuItems(
                                Command.NEXT_WAY,
                                Command.FIND_CLEAN_REACTION,
                                Command.COPY,
                                Command.WHAT_IS_THIS,
                                Command.ADD_TO_MY_PATTERNS));
        };
    }

    private List<MenuItem> turns() {
        return commands.menuItems(Command.ROTATE_RIGHT, Command.FLIP_LEFT_RIGHT, Command.FLIP_TOP_BOTTOM);
    }
}
