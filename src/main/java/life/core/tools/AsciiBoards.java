package life.core.tools;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Point;

/** Boards as rows of numbers and as ASCII pictures. */
public final class AsciiBoards {

    private static final int LARGEST_SHOWN = 100;

    private AsciiBoards() {}

    public static Board fromRows(int[][] rows) {
        if (rows.length == 0 || rows[0].length == 0) {
            throw new IllegalArgumentException("a board needs at least one cell");
        }
        Edges walls = Edges.walls(rows[0].length, rows.length).fromOrigin();
        BoardBuilder cells = new BoardBuilder();
        for (int y = 0; y < rows.length; y++) {
            if (rows[y].length != walls.width()) {
                throw new IllegalArgumentException("row " + (y + 1) + " is not as long as the first");
            }
            for (int x = 0; x < rows[y].length; x++) {
                switch (rows[y][x]) {
                    case 0 -> {}
                    case 1 -> cells.add(x, y);
                    default -> throw new IllegalArgumentException("a cell is 0 or 1, not " + rows[y][x]);
                }
            }
        }
        return cells.build().withEdges(walls);
    }

    public static Board fromPicture(String picture) {
        List<String> lines = picture.lines().toList();
        BoardBuilder cells = new BoardBuilder();
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                char cell = lines.get(y).charAt(x);
                switch (cell) {
                    case '.', ' ' -> {}
                    case 'O', 'o', '*', '#' -> cells.add(x, y);
                    default -> throw new IllegalArgumentException("line " + (y + 1) + ": '" + cell + "' is not a cell");
                }
            }
        }
        return cells.build();
    }

    public static int[][] toRows(Board board) {
        return frame(board).map(frame -> toRows(board, frame)).orElse(new int[0][]);
    }

    public static String toPicture(Board board) {
        return Arrays.stream(toRows(board))
                .map(row -> Arrays.stream(row)
                        .mapToObj(cell -> cell == 0 ? "." : "O")
                        .collect(joining("", "", "\n")))
                .collect(joining());
    }

    public static String describe(Board board) {
        String summary = board.population() + " cells under " + board.automaton() + board.edges();
        return frame(board)
                .map(frame -> summary + " in " + frame
                        + (Math.max(frame.width(), frame.height()) <= LARGEST_SHOWN ? "\n" + toPicture(board) : ""))
                .orElse(summary);
    }

    private static int[][] toRows(Board board, Box frame) {
        int[][] rows = new int[Math.toIntExact(frame.height())][Math.toIntExact(frame.width())];
        board.forEachCell(
                (x, y) -> rows[(int) (y - frame.y())][(int) (x - frame.x())] = board.stateAt(new Point(x, y)));
        return rows;
    }

    private static Optional<Box> frame(Board board) {
        return board.edges().isFinite() ? Optional.of(board.edges().box()) : board.bounds();
    }
}
