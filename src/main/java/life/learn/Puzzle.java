package life.learn;

import life.core.Board;
import life.core.Box;

/**
 * The board of an exercise. It is infinite, under Life's rule.
 *
 * @param given the cells that it starts with, which must stay
 * @param answer one set of cells that solves it, to show to the user; no check compares an attempt with it
 * @param view the cells to keep in sight
 * @param rate the generations a second at which to play it
 */
public record Puzzle(Board given, Board answer, Box view, double rate) {
    /** In the picture, {@code O} is a given cell and {@code +} a cell of the answer. The view is the picture and a margin. */
    static Puzzle of(int margin, double rate, String picture) {
        Board given = Board.fromPicture(picture.replace('+', '.'));
        Board answer = Board.fromPicture(picture.replace('O', '.').replace('+', 'O'));
        Box whole = Board.fromPicture(picture.replaceAll("[.+]", "O")).bounds().orElseThrow();
        return new Puzzle(given, answer, whole.grown(margin), rate);
    }
}
