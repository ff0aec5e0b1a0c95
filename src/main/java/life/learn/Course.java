package life.learn;

import static life.learn.Exercise.ANY_NUMBER;
import static life.learn.Exercise.MANY;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The lessons and the challenges, from easy to hard. To add one, list it here with a goal from {@link Goals}. */
public final class Course {
    private static final String GUN = """
            ........................O
            ......................O.O
            ............OO......OO............OO
            ...........O...O....OO............OO
            OO........O.....O...OO
            OO........O...O.OO....O.O
            ..........O.....O.......O
            ...........O...O
            ............OO
            """;

    public static final List<Exercise> LESSONS = List.of(
            new Exercise(
                    "rules",
                    "The rules",
                    "Blue cells are alive. Each number counts a cell's live neighbours. A live cell needs 2 or 3 to "
                            + "stay alive. An empty cell with exactly 3 comes to life. Press Step to see it happen.",
                    "",
                    ANY_NUMBER,
                    Goals::step,
                    Puzzle.of(2, 1, """
                    .O
                    OOO...O
                    .O
                    """)),
            new Exercise(
                    "stay",
                    "Things that stay",
                    "Some patterns never change. Click the outlined cell to finish the square, and press Play. "
                            + "With no mouse, Shift+arrows move a cursor and Shift+Space draws.",
                    "",
                    1,
                    Goals::stillLife,
                    Puzzle.of(3, 3, """
                    OO
                    O+
                    """)),
            new Exercise(
                    "blink",
                    "Things that blink",
                    "Some patterns flip back and forth. Click the three outlined cells, and press Play.",
                    "",
                    3,
                    Goals::oscillator,
                    Puzzle.of(3, 2, "+++")),
            new Exercise(
                    "move",
                    "Things that move",
                    "No cell ever moves, and yet a pattern can. Click the five outlined cells, and press Play.",
                    "",
                    5,
                    Goals::spaceship,
                    Puzzle.of(6, 5, """
                    .+
                    ..+
                    +++
                    """)),
            new Exercise(
                    "gun",
                    "A gun",
                    "Some patterns build other patterns. Press Play, and watch what comes out of this one.",
                    "",
                    0,
                    Goals::fire,
                    Puzzle.of(4, 20, GUN + ".\n".repeat(16))));

    public static final List<Exercise> CHALLENGES = List.of(
            new Exercise(
                    "vanish",
                    "Vanishing trick",
                    "Add just one cell, so that the whole block dies out.",
                    "Overcrowd it. A cell at its side does something different from a cell at its corner.",
                    1,
                    Goals::vanish,
                    Puzzle.of(3, 3, """
                    OO
                    OO+
                    """)),
            new Exercise(
                    "grow",
                    "Small seed",
                    "Draw four cells that grow to 12 cells or more.",
                    "Try the shapes that four cells make when they touch. One looks like a letter.",
                    4,
                    Goals::grow,
                    Puzzle.of(5, 4, """
                    +++
                    .+
                    """)),
            new Exercise(
                    "still-six",
                    "Six that stay",
                    "Make a still life of exactly six cells.",
                    "Try a ring. Press Why? and change it until no cell is about to be born or to die.",
                    6,
                    Goals::stillLife,
                    Puzzle.of(3, 3, """
                    .++
                    +..+
                    .++
                    """)),
            new Exercise(
                    "pulsar",
                    "Mend the pulsar",
                    "This oscillator has lost two cells. Put them back, so that it blinks again.",
                    "Its left half should mirror its right half, and its top should mirror its bottom.",
                    2,
                    Goals::oscillator,
                    Puzzle.of(2, 3, """
                    ..OOO...OOO
                    .
                    O....O.O....O
                    O....+.O....O
                    O....O.O....O
                    ..OOO...OOO
                    .
                    ..OOO...OO+
                    O....O.O....O
                    O....O.O....O
                    O....O.O....O
                    .
                    ..OOO...OOO
                    """)),
            new Exercise(
                    "up-left",
                    "About turn",
                    "Make a glider that flies up and to the left.",
                    "The lesson's glider flew down and to the right. Draw it turned half-way round.",
                    5,
                    Goals::upAndLeft,
                    Puzzle.of(6, 6, """
                    +++
                    +
                    .+
                    """)),
            new Exercise(
                    "straight",
                    "Straight ahead",
                    "Gliders fly diagonally. Launch a spaceship that flies straight across, up or down.",
                    "Search the Library for \"lightweight\". Click it, and then click the board.",
                    ANY_NUMBER,
                    Goals::straight,
                    Puzzle.of(7, 6, """
                    +..+
                    ....+
                    +...+
                    .++++
                    """)),
            new Exercise(
                    "hit",
                    "Target practice",
                    "Hit the block with a glider. Draw one, or take one from the Library.",
                    "A glider flies diagonally, so start it on a diagonal line from the block.",
                    5,
                    Goals::hit,
                    Puzzle.of(4, 10, """
                    .+
                    ..+
                    +++
                    """ + ".\n".repeat(5) + """
                    ........OO
                    ........OO
                    """)),
            new Exercise(
                    "long-life",
                    "Long life",
                    "Draw five cells that last 100 generations, without dying out, standing still or repeating.",
                    "Keep all five touching, in a lopsided shape three cells wide and three tall.",
                    5,
                    Goals::keepChanging,
                    Puzzle.of(11, 20, """
                    .++
                    ++
                    .+
                    """)),
            new Exercise(
                    "crash",
                    "Crash",
                    "Add a second glider that crashes into this one, so that nothing at all is left.",
                    "Send a mirror image from the right. If something is left, move it by one cell and try again.",
                    5,
                    Goals::crash,
                    Puzzle.of(7, 8, """
                    ...........+
                    .O........+
                    ..O.......+++
                    OOO
                    """)),
            new Exercise(
                    "backwards",
                    "Out of the noise",
                    "Write your name with the Text tool. Run it backwards 3 steps, and press Play to watch it appear.",
                    "Press A, type a short name, and click the board. Run Backwards is in Run ▸ Find a Pattern.",
                    MANY,
                    Goals::spell,
                    Puzzle.of(7, 2, """
                    .+...+..+
                    ....++..+
                    .+++..+
                    .+..+.+.+.+
                    ++++++
                    +....++...+
                    ...+..+...+
                    +..+....++
                    +....+...++
                    .+..+.....+
                    .++...++.+
                    """)),
            new Exercise(
                    "stream",
                    "Stop the stream",
                    "Put something in the gliders' way, so that none gets past. The gun must keep firing.",
                    "Search the Library for Eater 1. Click it, and move it onto the grey trail until it snaps into place.",
                    ANY_NUMBER,
                    Goals::stopStream,
                    Puzzle.of(4, 30, GUN + ".\n".repeat(9) + """
                    ................................++
                    ................................+.+
                    ..................................+
                    ..................................++
                    """)));

    public static final List<Exercise> ALL =
            Stream.concat(LESSONS.stream(), CHALLENGES.stream()).toList();

    private Course() {}

    /** Such as "Lesson 2" or "Challenge 7". */
    public static String numberOf(Exercise exercise) {
        return exercise.isLesson()
                ? "Lesson " + (LESSONS.indexOf(exercise) + 1)
                : "Challenge " + (CHALLENGES.indexOf(exercise) + 1);
    }

    /** Whether the exercise starts with each cell's live neighbours counted on the board. The first three lessons do. */
    public static boolean startsExplained(Exercise exercise) {
        return LESSONS.subList(0, 3).contains(exercise);
    }

    public static Optional<Exercise> after(Exercise exercise) {
        return ALL.stream().skip(ALL.indexOf(exercise) + 1L).findFirst();
    }
}
