package life.format.rule;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import life.core.BoardBuilder;
import life.core.Edges;
import life.core.error.RefusalException;
import life.core.rule.AutomatonNotation;
import life.core.rule.RuleFile;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where rule files are found, how patterns carry them, and how they are installed. */
class RuleFilesTest {

    private static final String PATTERN = "x = 1, y = 1, rule = Sample\nA!\n";

    @TempDir
    Path folder;

    /** A rule that can be told from others by its number of states. */
    private static String rule(int states) {
        return RuleFileTest.TABLE.replace("n_states:4", "n_states:" + states);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static int states(Reading reading) {
        return reading.pattern().board().automaton().states();
    }

    @Test
    void looksInThePatternThenBesideItThenInEachFolderThenAmongLifesOwn() throws IOException {
        PatternReader reader = new PatternReader().withRuleFolders(List.of(folder.resolve("a"), folder.resolve("b")));
        Path pattern = write(folder.resolve("p/p.rle"), PATTERN.replace("Sample", "WireWorld"));
        assertThat(states(reader.read(pattern))).isEqualTo(4);

        int states = 4;
        for (String place : List.of("b", "a", "p")) {
            write(folder.resolve(place + "/WireWorld.rule"), rule(++states));
            assertThat(states(reader.read(pattern))).isEqualTo(states);
        }
        write(pattern, (PATTERN + rule(9)).replace("Sample", "WireWorld"));
        assertThat(states(reader.read(pattern))).isEqualTo(9);
        assertThat(reader.read(pattern).notices()).singleElement().asString().contains("own copy", "differs");
    }

    @Test
    void looksInEveryFolderOfAZipFromTheNearestUp() throws IOException {
        Path file = folder.resolve("a.zip");
        int states = 4;
        for (String place : List.of("Rules/", "", "one/")) {
            try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
                write(zip.getPath("one/two/p.rle"), PATTERN);
                write(zip.getPath("/" + place + "Sample.rule"), rule(++states));
            }
            try (ZipFile zip = new ZipFile(file.toFile())) {
                assertThat(states(new PatternReader().read(zip, zip.getEntry("one/two/p.rle"))))
                        .isEqualTo(states);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"table, 4, line 1: n_states", "tree, 2, line 1: num_states"})
    void readsAndInstallsAFileOfOneSection(String ending, int states, String error) throws IOException {
        String whole = ending.equals("table") ? RuleFileTest.TABLE : RuleFileTest.TREE;
        String section = whole.split("@", -1)[2].split("\n", 2)[1];
        Path file = write(folder.resolve("Sample." + ending), section);
        RuleFiles files = new RuleFiles(List.of(folder));

        Pattern pattern = new PatternReader()
                .read(write(folder.resolve("p.rle"), PATTERN))
                .pattern();
        assertThat(pattern.board().automaton().states()).isEqualTo(states);
        assertThat(new PatternReader()
                        .parse(PatternWriter.toText(pattern, Format.RLE))
                        .pattern())
                .isEqualTo(pattern);
        assertThat(files.names()).contains("Sample");
        assertThat(file).matches(RuleFiles::isRuleFile);
        assertThatThrownBy(() -> new PatternReader().read(file)).hasMessage("it is a rule file, not a pattern");
        assertThat(RuleFiles.install(file, folder.resolve("rules"), false))
                .isEqualTo(new RuleFiles(List.of(folder.resolve("rules"))).resolve("Sample"))
                .isEqualTo(pattern.board().automaton());

        write(file, section.replaceFirst("\\d", "1"));
        assertThatThrownBy(() -> files.resolve("Sample"))
                .hasMessageStartingWith("Sample." + ending + " in " + folder + ": " + error);
    }

    @Test
    void doesNotLookAboveAPatternOnDisk() throws IOException {
        write(folder.resolve("Sample.rule"), rule(5));
        Path pattern = write(folder.resolve("one/p.rle"), PATTERN);

        assertThatThrownBy(() -> new PatternReader().read(pattern))
                .hasMessageStartingWith("line 1: rule 'Sample': there is no file 'Sample.rule'; Life looked in "
                        + folder.resolve("one") + ", Life's own rules");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coral", "Faders", "HighLifeHistory", "R5", "W31", "B2o/S2m34H"})
    void aRuleFileComesBeforeACommonNameAndBeforeAMistake(String name) throws IOException {
        String pattern = PATTERN.replace("Sample", name).replace("A!", "B!");
        String fileName = name.replace('/', '_');
        assertThat(states(new PatternReader().parse(pattern + rule(5).replace("Sample", fileName))))
                .isEqualTo(5);
        write(folder.resolve(fileName + ".rule"), rule(6));
        assertThat(states(new PatternReader().read(write(folder.resolve("p.rle"), pattern))))
                .isEqualTo(6);
        assertThat(new RuleFiles(List.of(folder)).names()).contains(fileName);
    }

    @Test
    void aNotationComesBeforeARuleFileAndSoDoesACommonNameIfTheFileHasNoTransitions() throws IOException {
        RuleFiles files = new RuleFiles(List.of(folder));
        for (String name : List.of("Life", "LifeHistory", "B3_S23", "W30")) {
            write(folder.resolve(name + ".rule"), rule(5));
            assertThat(files.resolve(name)).isEqualTo(AutomatonNotation.parse(name));
        }
        write(folder.resolve("Maze.rule"), "@RULE Maze\n@COLORS\n1 0 0 9");
        assertThat(files.resolve("Maze")).hasToString("B3/S12345");
        assertThat(files.resolve("Langton's Ant")).hasToString("Langtons-Ant");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            R5             | a Larger than Life rule looks like
            W31            | a W rule needs an even number from 0 to 254; no rule file has this name either
            345/29/4       | a cell has only 8 neighbours, not 9
            B9/S23History  | a cell has only 8 neighbours, not 9
            B3/S23:Q5      | a grid is a letter
            NoSuchSuper    | there is no file 'NoSuchSuper.rule'
            """)
    void aMistakeIsExplainedByItsFamilyInAFileAndInAnOverride(String rule, String reason) {
        String message = "rule '" + rule + "': " + reason;
        assertThatThrownBy(() -> new PatternReader().parse(PATTERN.replace("Sample", rule)))
                .hasMessageStartingWith("line 1: " + message);
        assertThatThrownBy(() -> new PatternReader().withRule(rule).parse(PATTERN))
                .hasMessageStartingWith(message);
    }

    @Test
    void aNameIsNeverAPath() throws IOException {
        Path outside = write(folder.resolve("Sample.rule"), rule(5));
        write(folder.resolve("rules/A_B.rule"), rule(6));
        RuleFiles files = new RuleFiles(List.of(folder.resolve("rules")));

        assertThat(files.resolve("A/B")).hasToString("A_B");
        for (String name : List.of("../Sample", "..\\Sample", outside.toString().replace(".rule", ""))) {
            assertThatThrownBy(() -> files.resolve(name)).matches(RuleFiles::isMissing);
        }
        Path climbing = write(folder.resolve("climbing.rule"), rule(5).replace("Sample", "../Out"));
        RuleFiles.install(climbing, folder.resolve("rules"), false);
        assertThat(folder.resolve("rules/.._Out.rule")).exists();
    }

    @Test
    void resolvesATypedNameAndListsTheFiles() throws IOException {
        write(folder.resolve("My Rule.rule"), "\uFEFF" + rule(5));
        Files.writeString(folder.resolve("Wide.rule"), rule(6), UTF_16);
        write(folder.resolve("Broken.rule"), rule(1));
        RuleFiles files = new RuleFiles(List.of(folder));

        assertThat(files.names()).containsSubsequence("Broken", "Langtons-Ant", "My Rule", "Wide", "WireWorld");
        assertThat(files.resolve("my rule")).hasToString("My_Rule");
        assertThat(files.resolve("Wide").states()).isEqualTo(6);
        assertThat(files.resolve("B2/S/3")).hasToString("/2/3");
        assertThatThrownBy(() -> files.resolve("Broken"))
                .hasMessageStartingWith("Broken.rule in " + folder + ": line 4");
        assertThatThrownBy(() -> files.resolve("W31")).hasMessageContaining("even number");
        assertThatThrownBy(() -> files.resolve("JvN29")).hasMessageContaining("as code");
    }

    @Test
    void takesColoursAndNamesFromASharedFileAndFromAFileWithNoTransitions() throws IOException {
        write(folder.resolve("Set-one.rule"), RuleFileTest.TREE + "@NAMES\n1 own");
        write(folder.resolve("Set-shared.rule"), "@RULE Set-shared\n@NAMES\n1 shared\n@COLORS\n1 0 0 7");
        write(folder.resolve("WireWorld.rule"), "@RULE WireWorld\n@COLORS\n3 0 0 9");
        RuleFiles files = new RuleFiles(List.of(folder));
        RuleFile shared = (RuleFile) files.resolve("Set-one");
        RuleFile restyled = (RuleFile) files.resolve("WireWorld");

        assertThat(shared.stateName(1)).contains("own");
        assertThat(shared.colour(1)).hasValue(7);
        assertThat(RuleFiles.parseEmbedded("Set-one", shared.text(), 1)).contains(shared);
        assertThat(restyled.colour(3)).hasValue(9);
        assertThat(restyled.stateName(3)).contains("Wire");
    }

    @Test
    void aSavedPatternOpensWithoutItsRuleFile() throws IOException {
        write(folder.resolve("Sample.rule"), rule(5));
        PatternReader reader = new PatternReader();
        Pattern pattern = reader.read(write(folder.resolve("p.rle"), PATTERN)).pattern();

        for (Format format : List.of(Format.RLE, Format.MACROCELL)) {
            String text = PatternWriter.toText(pattern, format);
            assertThat(reader.parse(text).pattern()).isEqualTo(pattern);
            assertThat(reader.parse("[code]" + text + "[/code]").pattern()).isEqualTo(pattern);
            assertThat(PatternWriter.toText(reader.parse(text).pattern(), format))
                    .isEqualTo(text);
        }
    }

    @Test
    void errorsInACarriedRuleGiveThePatternsLines() {
        PatternReader reader = new PatternReader();

        assertThatThrownBy(() -> reader.parse(PATTERN + rule(1))).hasMessageStartingWith("line 6: n_states");
        assertThatThrownBy(() -> reader.parse(PATTERN + rule(4).replace("Sample", "Other")))
                .hasMessageStartingWith("line 3: this @RULE line does not name");
        assertThatThrownBy(() -> reader.parse(PATTERN.replace("A!", "A$\nD!") + rule(4)))
                .hasMessage("line 3: a cell has state 4, but the rule has only 4 states");
        assertThatThrownBy(() -> reader.parse(rule(4))).hasMessage("it is a rule file, not a pattern");
    }

    @Test
    void installsOnlyASoundRuleAndReplacesAnotherOnlyWhenAsked() throws IOException {
        Path rules = folder.resolve("user/rules");
        RuleFiles installed = new RuleFiles(List.of(rules));
        Path file = write(folder.resolve("Sample (1).rule"), rule(1));
        assertThatThrownBy(() -> RuleFiles.install(file, rules, true)).hasMessageStartingWith("line 4");
        assertThatThrownBy(() -> RuleFiles.install(write(file, rule(5).replace("Sample", "Life")), rules, true))
                .hasMessageContaining("built-in rule");
        assertThat(rules).doesNotExist();

        assertThat(RuleFiles.install(write(file, rule(5)), rules, false)).isEqualTo(installed.resolve("Sample"));
        RuleFiles.install(write(file, rule(5).replace("\n", "\r\n")), rules, false);
        assertThatThrownBy(() -> RuleFiles.install(write(file, rule(6)), rules, false))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(installed.resolve("Sample").states()).isEqualTo(5);

        RuleFiles.install(file, rules, true);
        assertThat(installed.resolve("Sample").states()).isEqualTo(6);
    }

    /** The text of a rule file must survive being saved in a pattern, whatever it looks like to a pattern's parser. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "> @TABLE",
                "@NAMES\n1 wait…",
                "\u200B@TREE is not used",
                "\u001A@TABLE",
                "\0@TABLE",
                "```\nx = 3, y = 1, rule = B2/S\n3o!\n```",
                "[code]3o![/code] <pre>",
                "#R B2/S\n#G 7\n[M2]\n1 1 1 1 1",
                "#Life 1.06\n#CXRLE Pos=4,4"
            })
    void freeTextInACarriedRuleStaysText(String freeText) throws IOException {
        write(folder.resolve("Sample.rule"), rule(5).replaceFirst("\n", "\n" + freeText + "\n"));
        PatternReader reader = new PatternReader();
        Pattern pattern = reader.read(write(folder.resolve("p.rle"), PATTERN)).pattern();

        for (Format format : List.of(Format.RLE, Format.MACROCELL)) {
            assertThat(reader.parse(PatternWriter.toText(pattern, format)).pattern())
                    .isEqualTo(pattern);
        }
    }

    /** Otherwise a pattern could be saved, or kept for recovery, and then not be opened. */
    @ParameterizedTest
    @ValueSource(strings = {"a b", "a:T9", "a=b,c", "x]<b>", "5", "-3", "a…b", "Wire\uFE0F", "\u200B"})
    void anyNameThatInstallsCanBeSavedAndOpened(String name) throws IOException {
        Path file = write(folder.resolve("new.rule"), rule(5).replace("Sample", name));
        RuleFile rule;
        try {
            rule = RuleFiles.install(file, folder.resolve("rules"), false);
        } catch (RefusalException | IOException refused) {
            assertThat(refused).hasMessageFindingMatch("another name|cannot hold");
            return;
        }
        Pattern pattern = Pattern.of(new BoardBuilder().add(0, 0, 3).build(rule, Edges.wrap(9, 9)));

        for (Format format : List.of(Format.RLE, Format.MACROCELL)) {
            String text = PatternWriter.toText(pattern, format);
            assertThat(new PatternReader().parse(text).pattern()).isEqualTo(pattern);
        }
    }
}
