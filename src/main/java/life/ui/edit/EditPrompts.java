package life.ui.edit;

import java.util.Map;
import java.util.function.Supplier;
import life.core.Board;
import life.core.Box;
import life.core.Point;
import life.core.error.RefusalException;
import life.game.Tiles;
import life.library.CellFont;
import life.text.Coordinates;
import life.ui.command.Command;
import life.ui.command.Prompt;
import life.ui.common.Active;
import life.ui.play.Playback;

/** The editing commands that ask for text or for coordinates. */
public final class EditPrompts {
    private final Active<Editing> editing;
    private final Active<Playback> playback;

    /** Each command's last answer, which is offered again. */
    private String lastText = "";

    private String lastMove = "";

    public EditPrompts(Active<Editing> editing, Active<Playback> playback) {
        this.editing = editing;
        this.playback = playback;
    }

    public Map<Command, Supplier<Prompt>> byCommand() {
        return Map.of(
                Command.WRITE_TEXT, this::text,
                Command.SELECT_RECTANGLE, this::rectangle,
                Command.MOVE_BY, this::move,
                Command.TILE, this::tiles,
                Command.GO_TO_CELL, this::cell);
    }

    private Prompt text() {
        return new Prompt(
                "Write in cells", "Write", "Type your name or any words. Then click to place them.", lastText, text -> {
                    Board words = CellFont.write(text);
                    lastText = text;
                    editing.get().pasteShape(words, playback.get().board());
                });
    }

    private Prompt rectangle() {
        Point cursor = editing.get().cursor().position();
        Box now = editing.get().selection().area().orElse(Box.spanning(cursor, cursor));
        return new Prompt(
                "Position and size of the selection",
                "Select",
                "Type x and y of the top-left cell, and then the width and the height.",
                now.x() + ", " + now.y() + ", " + now.width() + ", " + now.height(),
                text -> {
                    long[] typed = Coordinates.parse(text, "x", "y", "width", "height");
                    requirePositive(typed[2], typed[3]);
                    Box box = onBoard(new Box(typed[0], typed[1], typed[2], typed[3]));
                    editing.get().selection().select(box);
                    editing.get().cursor().reveal(box);
                });
    }

    private Prompt move() {
        return new Prompt(
                "Move the selection by",
                "Move",
                "Type the cells to the right and the cells down, such as 2048, 0 or -3, -3.",
                lastMove,
                text -> {
                    long[] by = Coordinates.parse(text, "right", "down");
                    Box moved = onBoard(selected().translated(by[0], by[1]));
                    lastMove = text;
                    editing.get().pasteTool().moveBy(by[0], by[1]);
                    editing.get().cursor().reveal(moved);
                });
    }

    private Prompt tiles() {
        return new Prompt(
                "Tile the selection",
                "Tile",
                "Type how many copies there should be across and down. Empty margins are repeated too.",
                "2 × 2",
                text -> {
                    long[] copies = Coordinates.parse(text, "across", "down");
                    requirePositive(copies[0], copies[1]);
                    Tiles tiles = Tiles.within(playback.get().grid(), selected(), copies[0], copies[1]);
                    editing.get().selection().tile(tiles);
                });
    }

    private Prompt cell() {
        Point now = editing.get().cursor().position();
        return new Prompt(
                "Go to cell",
                "Go",
                "Type x and y. x grows to the right, and y downwards.",
                now.x() + ", " + now.y(),
                text -> {
                    long[] typed = Coordinates.parse(text, "x", "y");
                    editing.get()
                            .cursor()
                            .goTo(onBoard(new Box(typed[0], typed[1], 1, 1)).centre());
                });
    }

    private Box selected() {
        return editing.get().selection().area().orElseThrow(() -> new RefusalException("nothing is selected"));
    }

    private Box onBoard(Box box) {
        Box grid = playback.get().grid();
        if (!grid.contains(box)) {
            throw new RefusalException("that is off the board, which has x from " + grid.x() + " to " + grid.right()
                    + " and y from " + grid.y() + " to " + grid.bottom());
        }
        return box;
    }

    private static void requirePositive(long across, long down) {
        if (across < 1 || down < 1) {
            throw new RefusalException("the least is 1 × 1");
        }
    }
}
