package life.learn;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class CourseTest {
    private static final List<Exercise> ALL = Course.ALL;

    @ParameterizedTest
    @FieldSource("ALL")
    void theOutlinedAnswerSolvesItOnlyAfterRunning(Exercise exercise) {
        Verdict verdict = check(exercise, answered(exercise));
        assertThat(verdict.solved()).as(verdict.words()).isTrue();
        assertThat(verdict.generations())
                .isBetween(1L, (long) (5 * exercise.puzzle().rate()));
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void theObviousCheatsFail(Exercise exercise) {
        Board answered = answered(exercise);
        Board given = exercise.puzzle().given();
        assertRefused(check(exercise, answered.withAutomaton(Rule.parse("B36/S23"))), "rule");
        assertRefused(check(exercise, answered.withEdges(Edges.walls(90, 90))), "edges");
        assertRefused(check(exercise, answered.with(new Point(1000, 0), true)), "too far");
        assertRefused(check(exercise, answered.filled(new Box(-30, -30, 30, 30))), "too many");
        assertRefused(check(exercise, answered.cleared()), given.isEmpty() ? "" : "must stay");
        given.occupiedCells().forEach(cell -> assertRefused(check(exercise, answered.with(cell, false)), "must stay"));
        if (!given.isEmpty()) {
            assertRefused(exercise.check(new Moment(answered, 30)), "after it had started");
        }
    }

    @ParameterizedTest
    @FieldSource("life.learn.Course#CHALLENGES")
    void doingNothingOrLeavingOutACellFails(Exercise exercise) {
        assertRefused(check(exercise, exercise.puzzle().given()), "");
        Point last = exercise.puzzle()
                .answer()
                .occupiedCells()
                .max(comparing(Point::y))
                .orElseThrow();
        assertThat(check(exercise, answered(exercise).with(last, false)).solved())
                .isFalse();
    }

    /** The picture's rows are separated by slashes, and its top-left corner is at (x, y). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stay      |   5 |  5 | O                       | false | it settles down after 1 generation.
            blink     |   0 |  0 | OO/O                    | false | It does not blink
            blink     |   4 |  4 | O/O/O                   | true  | This one is the blinker.
            move      |   0 |  0 | OO/O.O/.O               | false | it never changes
            rules     |   0 |  0 | .                       | true  | 4 cells came to life and 2 died
            gun       |   0 |  0 | .                       | true  | it made 3 gliders
            gun       |   0 | 20 | O                       | false | 1 cell too many
            vanish    |   0 | -1 | O                       | true  | After 4 generations
            vanish    |   2 |  2 | O                       | false | It does not vanish
            grow      |   0 |  0 | O/OO/O                  | true  | grew to 20
            grow      |   0 |  0 | OOOO                    | false | never has more than 6 cells
            still-six |   9 |  9 | OO.O/O.OO               | true  | This one is the snake.
            still-six |   0 |  0 | OO/OO                   | false | 2 cells to go
            still-six |   0 |  0 | OO...O/OO.......O       | false | It does not stay the same
            still-six |   0 |  0 | .OOO/OOO                | false | it repeats every 2 generations
            pulsar    |  20 |  0 | OO                      | false | It does not blink
            up-left   |   3 |  3 | OO/O.O/O                | true  | up and to the left
            up-left   |   0 |  0 | .O/..O/OOO              | false | but down and to the right
            straight  |   0 |  0 | .OOO/O..O/...O/...O/O.O | true  | It flies up, for ever.
            straight  |   0 |  0 | .O/..O/OOO              | false | but down and to the right
            hit       |  16 | 16 | OOO/O/.O                | true  | A hit
            hit       | -40 |-40 | .O/..O/OOO              | true  | A hit
            hit       |  12 |  0 | .O/..O/OOO              | false | misses
            hit       |   4 |  4 | .O/..O/OOO              | false | too close
            hit       |   0 |  0 | .OO/OO/.O               | false | not a glider
            long-life |   0 |  0 | OO/.OO/.O               | true  | 1,103 generations
            long-life |   0 |  0 | OO/O.O/.O               | false | it never changes
            long-life |   0 |  0 | .O/..O/OOO              | false | it flies away
            long-life |   0 |  0 | OOOOO                   | false | settles down after 6 generations
            crash     |  12 |  2 | .O/O/OOO                | true  | nothing is left
            crash     |  12 | 20 | .O/O/OOO                | false | do not wipe each other out
            backwards |   0 |  0 | OO/OO                   | false | No word appears
            backwards |   0 |  0 | O...O.O/O...O/O...O.O/OOOOO.O/O...O.O/O...O.O/O...O.O | false | Run Backwards
            stream    |  42 | 28 | OO/O.O/..O/..OO         | true  | no glider gets away
            stream    |   0 | 30 | OO/OO                   | false | Gliders get past
            stream    |  32 | 19 | OO/OO                   | false | ''
            stream    |   2 |  4 | O                       | false | too close to the gun
            stream    |  20 | 20 | OOO/O/.O                | false | breaking the gun
            """)
    void otherAnswersAndNearMissesAreJudgedByRunning(
            String id, int x, int y, String picture, boolean solved, String words) {
        Exercise exercise =
                ALL.stream().filter(found -> found.id().equals(id)).findFirst().orElseThrow();
        Verdict verdict =
                check(exercise, exercise.puzzle().given().pasted(Board.fromPicture(picture.replace('/', '\n')), x, y));
        assertThat(verdict.words()).contains(words);
        assertThat(verdict.solved()).isEqualTo(solved);
    }

    @Test
    void theStoredIdsNeverChange() {
        assertThat(ALL)
                .extracting(Exercise::id)
                .doesNotHaveDuplicates()
                .contains(
                        "rules stay blink move gun vanish grow still-six pulsar up-left straight hit long-life crash backwards stream"
                                .split(" "));
    }

    private static Board answered(Exercise exercise) {
        return exercise.puzzle().given().union(exercise.puzzle().answer());
    }

    private static Verdict check(Exercise exercise, Board board) {
        return exercise.check(new Moment(board, 0));
    }

    private static void assertRefused(Verdict verdict, String words) {
        assertThat(verdict.solved()).isFalse();
        assertThat(verdict.generations()).isZero();
        assertThat(verdict.words()).isNotEmpty().contains(words);
    }
}
