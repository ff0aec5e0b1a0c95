package life.ui.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SeparatorMenuItem;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.workspace.Active;

/** The board's right-click menu. It lists the commands for a floating piece, for a selection, or for neither. */
public final class BoardMenu {

    private static final List<List<Command>> FOR_THE_BOARD = List.of(
            List.of(Command.UNDO, Command.REDO),
            List.of(Command.PASTE, Command.SELECT_ALL),
            List.of(Command.IDENTIFY, Command.ADD_TO_MY_PATTERNS, Command.FIT));

    private static final List<List<Command>> FOR_A_SELECTION = List.of(
            List.of(Command.CUT, Command.COPY, Command.PASTE),
            List.of(Command.ROTATE_RIGHT, Command.FLIP_LEFT_RIGHT, Command.FLIP_TOP_BOTTOM, Command.ADVANCE_PIECE),
            List.of(Command.ERASE_INSIDE, Command.ERASE_OUTSIDE, Command.FILL_AT_RANDOM),
            List.of(Command.FIND_CLEAN_REACTION, Command.IDENTIFY, Command.ADD_TO_MY_PATTERNS));

    private static final List<List<Command>> FOR_A_PIECE = List.of(
            List.of(Command.PUT_DOWN, Command.CANCEL),
            List.of(Command.ROTATE_RIGHT, Command.FLIP_LEFT_RIGHT, Command.FLIP_TOP_BOTTOM),
            List.of(Command.ADVANCE_PIECE, Command.REWIND_PIECE, Command.ADVANCE_REST, Command.REWIND_REST),
            List.of(Command.FIND_CLEAN_REACTION, Command.COPY, Command.IDENTIFY, Command.ADD_TO_MY_PATTERNS));

    private final Actions actions;
    private final Active<Selection> selection;
    private final Active<PasteTool> pasteTool;

    /** Each menu is built when it is first shown, because most launches need none. */
    private final Map<List<List<Command>>, ContextMenu> menus = new HashMap<>();

    public BoardMenu(Actions actions, Active<Selection> selection, Active<PasteTool> pasteTool) {
        this.actions = actions;
        this.selection = selection;
        this.pasteTool = pasteTool;
    }

    void show(Node board, double screenX, double screenY) {
        boolean selected = selection.get().area().isPresent();
        List<List<Command>> groups =
                pasteTool.get().isFloating() ? FOR_A_PIECE : selected ? FOR_A_SELECTION : FOR_THE_BOARD;
        menus.computeIfAbsent(groups, this::build).show(board.getScene().getWindow(), screenX, screenY);
    }

    private ContextMenu build(List<List<Command>> groups) {
        ContextMenu menu = new ContextMenu();
        for (List<Command> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(command -> menu.getItems().add(actions.of(command).menuItem()));
        }
        return menu;
    }
}
