package life.format;

import static life.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.tools.RandomFill;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grids, coordinate lists and JSON as people type them. In the tables ¶ is a line ending. */
class TypedPatternTest {

    private static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".1.¶..1¶111",
                "-X-¶--X¶XXX",
                "_@_¶__@¶@@@",
                "□■□¶□□■¶■■■",
                "bob¶bbo¶ooo",
                "dad¶dda¶aaa",
                " 1 ¶  1¶111",
                "\uFEFF O¶  O¶OOO",
                "010$¶001$¶111$",
                ".O.$¶..O$¶OOO!",
                "\".O.\",¶\"..O\",¶\"OOO\"",
                "|.O.|¶|..O|¶|OOO|",
                "| |X| |¶| | |X|¶|X|X|X|",
                "\tX\t¶\t\tX¶X\tX\tX",
                " ,X, ¶ , ,X¶X,X,X",
                "FALSE;TRUE;FALSE¶FALSE;FALSE;TRUE¶TRUE;TRUE;TRUE",
                "sep=;¶0,0;1,0;0,0¶0,0;0,0;1,0¶1,0;1,0;1,0",
                "# a glider¶.#.¶..#¶###",
                "#####¶# a glider¶#####¶.#.¶..#¶###",
                "// a glider¶.O.¶..O¶OOO",
                "R¶.O.¶..O¶OOO",
                "Generation 1:¶3 3¶.*.¶..*¶***",
                "3x3¶010¶001¶111",
                "3 3¶0 1 0¶0 0 1¶1 1 1",
                "3,3¶0,1,0¶0,0,1¶1,1,1",
                "Glider¶3¶3¶ X¶  X¶XXX",
                "10¶3¶0100000000¶0010000000¶1110000000",
                "P1¶# an image¶3 3¶01000¶1111",
                "board = [¶  [0,1,0], # top¶  [0,0,1],¶  [1,1,1],¶]",
                "int[][] board = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}};",
                "np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], dtype=int)",
                "[[False, True, False], [False, False, True], [True, True, True]]",
                "[['.', 'O', '.'], ['.', '.', 'O'], ['O', 'O', 'O']]",
                "[\"010\", \"001\", \"111\"]",
                "{¶\"name\": \"a [b\",¶\"tags\": [\"small\", \"ship\"],¶\"grid\": [\" O\", \"  O\", \"OOO\"]¶}",
                "{\"size\": [3, 3], \"board\": {\"cells\": [[0,1,0],[0,0,1],[1,1,1]]}}",
                "[{\"x\":1,\"y\":0},{\"x\":2,\"y\":1},{\"x\":0,\"y\":2},{\"x\":1,\"y\":2},{\"x\":2,\"y\":2}]"
            })
    void readsAGliderWithoutANotice(String text) throws IOException {
        Reading reading = read(text);

        assertThat(reading.pattern().board()).isEqualTo(GLIDER);
        assertThat(reading.notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            .0.¶..0¶000                              | guessed that '0' is alive and '.' is dead
            ´ 0¶  0¶000´                             | guessed that '0' is alive and a space is dead
            oxoo¶ooxo¶xxxo                           | guessed that 'x' is alive and 'o' is dead
            -%-¶--%¶%%%                              | guessed that '%' is alive
            0 1 0¶¶0 0 1¶¶1 1 1                      | Blank lines between the rows were skipped
            80 25¶.O.¶..O¶OOO                        | Line 1, '80 25', was kept as a comment
            Glider¶======¶.O.¶..O¶OOO                | Line 2, '======', was kept as a comment
            010¶001¶111¶42                           | Line 4, '42', is not a row
            1 0¶2 1¶0 2¶1 2¶2 2                      | x and y
            x,y¶1,0¶2,1¶0,2¶1,2¶2,2                  | x and y
            1.0e+00 0.0¶2.0 1.0¶0 2¶,¶1 2¶2 2       | x and y
            row;col¶0;1¶1;2¶2;0¶2;1¶2;2              | y and x
            (1, 0)¶(2, 1)¶(0, 2)¶(1, 2)¶(2, 2)       | x and y
            cells = {(1,0),(2,1),(0,2),(1,2),(2,2)}  | x and y
            {"cells": [[1,0],[2,1],[0,2],[1,2],[2,2]]} | x and y
            20 20¶1 0¶2 1¶0 2¶1 2¶2 2                | Line 1, '20 20', was kept as a comment
            3 3¶5¶1 0¶2 1¶0 2¶1 2¶2 2                | Line 1, '3 3', was kept as a comment
            20¶20¶39¶5¶1 0¶2 1¶0 2¶1 2¶2 2           | Line 3, '39', was kept as a comment
            !Rule: see below¶.O.¶..O¶OOO             | names no supported rule
            """)
    void readsAGliderAndSaysWhatItAssumed(String text, String notice) throws IOException {
        Reading reading = read(text);

        assertThat(reading.pattern().board()).isEqualTo(GLIDER);
        assertThat(reading.notices()).anyMatch(sentence -> sentence.contains(notice));
        assertThat(reading.isWhole()).isEqualTo(!notice.contains("guessed"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            x,y¶NaN,7¶2,1¶0,2¶1,2                | line 2: 'NaN,7' is not a pair
            2 1¶2.5 1¶0 2                        | line 2: '2.5' is not a whole number
            x,y                                  | not a pattern
            x,y¶1,¶2,¶0,¶1,¶2,                   | line 2: one of the two columns is empty
            x,y¶1,¶0,                            | line 2: one of the two columns is empty
            ;4¶;17¶;5                            | line 1: one of the two columns is empty
            3\t¶12\t¶7\t¶end                     | line 1: one of the two columns is empty
            x,y¶#N/A,0¶2,1¶0,2¶1,2               | line 2: '#N/A,0' is not a pair
            a = {1,2}                            | not clear whether
            xo¶ox                                | not clear whether
            -X-¶-?X¶XXX                          | line 2: '?' is not a cell
            ´9 3¶ ~@###¶#     ###¶ #####´        | line 2: '@' is not a cell: a grid cannot have more than two marks
            ´~@#¶@~#¶##@´                        | more than two marks
            1 0¶2 1¶2 1 7¶0 2                    | line 3: '2 1 7' is not a pair
            .O.¶OOO¶Generation 2:¶OOO¶.O.        | line 3: 'Generation 2:'
            P1¶3 3¶010¶001                       | 3 by 3
            {"a": [[Infinity,1],[0,1]]}          | line 1:
            {"name": "glider"}                   | no list of rows
            {"width": 2, "cells": [0, 1, 1, 0]}  | no list of rows
            {"a": [[0,1],[1,0]], "b": [[1],[1]]} | more than one list
            {"grid": [[0,1] [1,0]]}              | malformed
            [{"x": 1, "y": 2, "alive": false}]   | not just a cell's x and y
            """)
    void refusesWhatIsAmbiguousAndNamesTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(PatternException.class)
                .hasMessageContaining(message);
    }

    @Test
    void keepsTheOtherMembersOfAJsonObjectAsNotes() throws IOException {
        Pattern pattern = read("{\"name\": \"A\", \"rule\": \"B36/S23\", \"delay\": 0.5, \"grid\": [[1],[1]]}")
                .pattern();

        assertThat(pattern.description()).isEqualTo(new Description("A", "", List.of("delay: 0.5")));
        assertThat(pattern.board().automaton()).hasToString("B36/S23");
    }

    @Test
    void readsLiveCellsThatLieBelowTheSampledRows() throws IOException {
        assertThat(read("000¶".repeat(1500) + "010¶001¶111").pattern().board()).isEqualTo(GLIDER.translated(0, 1500));
    }

    @Property(seed = "1", tries = 500)
    void readsAnyGridInAnyStyle(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int width = 3 + random.nextInt(10);
        int height = 3 + random.nextInt(10);
        Board board = RandomFill.of(Board.empty(Edges.INFINITE), new Box(0, 0, width, height), 0.4, random)
                .filled(new Box(0, height - 1, 1, 1))
                .erased(new Box(1, height - 1, 1, 1));
        String marks =
                pick(random, List.of(".O", ".*", ".#", ".1", "01", "-X", "_#", "-1", "0X", "bo", "□■", ".0", "-+"));
        String separator = pick(random, List.of("", "", " ", ",", ", ", ";", "\t", "|"));
        StringBuilder text = new StringBuilder(pick(random, List.of("", "My pattern¶", "# notes¶", "!Name: A¶")));
        text.append(pick(random, List.of("", width + " " + height + "¶", height + "¶" + width + "¶")));
        for (int y = 0; y < height; y++) {
            List<String> row = new ArrayList<>();
            for (int x = 0; x < width; x++) {
                row.add(String.valueOf(marks.charAt(board.isAlive(new Point(x, y)) ? 1 : 0)));
            }
            text.append(String.join(separator, row)).append('¶');
        }

        assertThat(read(text.toString()).pattern().board()).as("%s", text).isEqualTo(board);
    }

    /** The rows have different lengths, and some are blank. */
    @Property(seed = "3", tries = 3000)
    void readsAGridWhoseRowsEndAtTheirLastLiveCell(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int width = 4 + random.nextInt(6);
        Board board = RandomFill.of(
                        Board.empty(Edges.INFINITE),
                        new Box(0, 0, width - 1, 2 + random.nextInt(5)),
                        0.2 + 0.6 * random.nextDouble(),
                        random)
                .filled(new Box(0, 0, 1, 1))
                .filled(new Box(width - 2, 1, 2, 1))
                .erased(new Box(0, 1, 1, 1));
        String marks = pick(random, List.of(" 1", " 1", " X", " O", " o", " *", " @", "_O", "-X", "01", ".O"));
        String text = board.toPicture()
                .replaceAll("(?m)\\.+$", "")
                .replace('.', marks.charAt(0))
                .replace('O', marks.charAt(1));

        assertThat(read(text).pattern().board()).as("%n%s", text).isEqualTo(board);
    }

    /** A stray line is put anywhere in a file of any format. It must change the cells or be mentioned. */
    @Property(seed = "2", tries = 2000)
    void everyNonBlankLineBecomesCellsOrNotesOrIsNamed(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String sample = pick(random, List.copyOf(Samples.R_PENTOMINO.values()));
        String stray = pick(
                random,
                List.of(
                        "some words",
                        "Zq",
                        "77",
                        "7 9",
                        "7 8 9",
                        "?",
                        "=====",
                        "-X-X",
                        "*.**",
                        "10111",
                        "o7bo",
                        "#Q words",
                        "#P 7 9",
                        "! words",
                        "// words",
                        "k = 7",
                        "[7]",
                        "{",
                        "§"));
        List<String> lines = sample.lines().collect(Collectors.toCollection(ArrayList::new));
        int index = random.nextInt(lines.size() + 1);
        lines.add(index, stray);
        String text = String.join("\n", lines);
        try {
            Reading reading = read(text);
            String mentioned = reading.pattern().description() + " " + reading.notices();
            boolean isCells = !reading.pattern().board().equals(Samples.BOARD);
            boolean isSyntax = (stray.startsWith("#P") && (sample.contains("#Life") || mentioned.contains("#P lines")))
                    || mentioned.contains("[Node ");
            assertThat(isCells || isSyntax || mentioned.contains(stray.replaceFirst("^(#P|#|!) ?", "")))
                    .as("%s%ngave %s", text, mentioned)
                    .isTrue();
        } catch (PatternException refusal) {
            assertThat(refusal).as(text).hasMessageMatching("line \\d+: .*");
        }
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
