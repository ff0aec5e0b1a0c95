package life.library.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static life.concurrent.CancellationToken.never;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import life.core.Board;
import life.format.Description;
import life.format.Pattern;
import life.format.PatternReader;
import life.library.FileIndex;
import life.library.PatternSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternFilesTest {

    private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
    private static final String BLOCK = "x = 2, y = 2\n2o$2o!";

    @TempDir
    Path folder;

    @Test
    void anArchiveOfOnePatternOpensAsThatPatternAndNothingIsUnpacked() throws IOException {
        Path zip = zip(Map.of("in/g.rle", GLIDER, "__MACOSX/in/._g.rle", "?", "init.lua", "", "Own.rule", ""));
        assertThat(population(zip)).isEqualTo(5);
        assertThat(folder.toFile().list()).containsExactly("some.zip");
    }

    @Test
    void anArchiveOfSeveralNamesAnEntryThatCanBeRead() throws IOException {
        Path zip = zip(Map.of("ships/g.rle", GLIDER, "b.rle", BLOCK));
        assertThatIOException()
                .isThrownBy(() -> population(zip))
                .isInstanceOf(SeveralPatternsException.class)
                .withMessageContainingAll("2 patterns", zip.resolve("b.rle").toString());
        assertThat(population(zip.resolve("b.rle"))).isEqualTo(4);
        assertThat(population(zip.resolve("ships/g.rle"))).isEqualTo(5);
        assertThatIOException()
                .isThrownBy(() -> population(zip.resolve("c.rle")))
                .withMessage("there is no such file");
        assertThat(PatternFiles.isProtected(zip.resolve("b.rle"))).isTrue();
        assertThat(PatternFiles.isProtected(folder.resolve("b.rle"))).isFalse();
    }

    @Test
    void aUselessArchiveIsRefusedWithTheCause() throws IOException {
        Path zip = zip(Map.of("script.lua", ""));
        assertThatIOException().isThrownBy(() -> population(zip)).withMessageContaining("no pattern file");
        Files.writeString(zip, "PK\3\4 cut short");
        assertThatIOException().isThrownBy(() -> population(zip)).withMessageContaining("zip archive cannot be read");
    }

    @Test
    void foldersAndArchivesAreListedAlikeWithNumbersInOrder() throws IOException {
        Path zip = zip(Map.of("p30.rle", GLIDER, "p8.rle", BLOCK, "small/deep/a.mc", ""));
        for (String name : List.of("p30.rle", "P8.cells", "notes.pdf", ".hidden.rle", "z/x.rle.gz")) {
            file(name);
        }
        assertThat(titles(folder)).containsExactly("some.zip", "z", "P8", "p30");
        assertThat(titles(zip)).containsExactly("small", "p8", "p30");
        assertThat(FolderScanner.list(zip.resolve("small")))
                .containsExactly(new FolderItem(zip.resolve("small/deep"), true));
        assertThatIOException().isThrownBy(() -> titles(folder.resolve("gone"))).withMessageContaining("no longer");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aSearchSurvivesLinkLoopsAndBrokenArchives() throws IOException {
        Path file = file("a/gun.rle");
        Files.createSymbolicLink(folder.resolve("a/up"), folder);
        Files.createSymbolicLink(folder.resolve("self.rle"), folder.resolve("self.rle"));
        file("broken.zip");
        assertThat(FolderScanner.patternsUnder(folder, never())).containsExactly(file);
    }

    @Test
    void aSearchNeedsEveryWordAndPutsNamesBeforeFolders() throws IOException {
        Path inGuns = file("Guns/p46.rle");
        Path zip = zip(Map.of("old/P46-gun.rle", GLIDER, "p46 shuttle.rle", BLOCK));
        assertThat(new FileIndex(List.of(folder, folder.resolve("gone")), never()).search("gun p46"))
                .containsExactly(zip.resolve("old/P46-gun.rle"), inGuns);
    }

    @Test
    void aReadersLimitAppliesToTheUnpackedEntry() throws IOException {
        Path zip = zip(Map.of("big.rle", GLIDER + "\n".repeat(3 << 20), "g.rle", GLIDER));
        PatternReader reader = new PatternReader().withMaxMebibytes(2);

        assertThat(PatternFiles.read(zip.resolve("g.rle"), reader)
                        .pattern()
                        .board()
                        .population())
                .isEqualTo(5);
        assertThatIOException()
                .isThrownBy(() -> PatternFiles.read(zip.resolve("big.rle"), reader))
                .withMessage("it is longer than the limit of 2 MiB of text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            My gun, v2    | My gun, v2
            ../../up      | up
            C:\\a/b?.rle  | C a b rle
            NUL           | NUL pattern
            ...           | Pattern
            """)
    void aPatternsNameStaysTextAndNoFileIsOverwritten(String name, String fileName) throws IOException {
        MyPatterns mine = new MyPatterns(folder.resolve("new/mine"));
        Path first = mine.add(named(name, "OO"));
        Path second = mine.add(named(name, "OOO"));
        assertThat(first).isEqualTo(mine.folder().resolve(fileName + ".rle"));
        assertThat(second).isEqualTo(mine.folder().resolve(fileName + " (2).rle"));
        assertThat(new PatternReader().read(first).pattern()).isEqualTo(named(name, "OO"));
        assertThat(mine.add(named("x".repeat(500), "O"))).hasFileName("x".repeat(60) + ".rle");
    }

    @Test
    void theListOfFoldersKeepsOtherWindowsChangesAndUnknownLines() throws IOException {
        Path settings = folder.resolve("settings");
        Path a = Files.createDirectory(folder.resolve("a b"));
        FolderList list = new FolderList(settings);
        assertThat(list.read()).isEmpty();
        list.add(a);
        Path stored = settings.resolve("library-folders-v1.txt");
        Files.writeString(stored, Files.readString(stored) + "file:not a URI\r\n");
        new FolderList(settings).add(folder);
        list.add(a);
        assertThat(list.read()).containsExactly(folder, a);
        list.remove(a);
        assertThat(list.read()).containsExactly(folder);
        assertThat(stored).content().contains("file:not a URI");
        assertThat(a).isDirectory();
    }

    @Test
    void anArchiveFromWindowsOpensAlthoughItsNamesAreNotUtf8() throws IOException {
        Map<String, String> entries = Map.of("Erläuterung.txt", "", "g.rle", GLIDER);
        Path zip = Zips.write(folder.resolve("old.zip"), entries, Charset.forName("IBM437"));

        assertThat(population(zip)).isEqualTo(5);
    }

    @Test
    void anEntryWithBackslashesInItsNameOpens() throws IOException {
        assertThat(population(zip(Map.of("ships\\g.rle", GLIDER)))).isEqualTo(5);
    }

    @Test
    void entriesThatStartWithADotFolderOpenAndFindTheirRule() throws IOException {
        String rule = "n_states:3\nneighborhood:oneDimensional\nsymmetries:none\n";
        Path zip = zip(Map.of("./", "", "./Patterns/p.rle", "x = 1, y = 1, rule = Own\nB!", "./Rules/Own.table", rule));

        assertThat(titles(zip)).containsExactly("Patterns");
        assertThat(population(zip)).isEqualTo(1);
        assertThat(population(zip.resolve("Patterns/p.rle"))).isEqualTo(1);
    }

    @Test
    void anEntryWithTheWrongChecksumIsRefused() throws IOException {
        Path zip = folder.resolve("stored.zip");
        try (FileSystem entries = FileSystems.newFileSystem(zip, Map.of("create", "true", "noCompression", "true"))) {
            Files.writeString(entries.getPath("g.rle"), GLIDER);
        }
        assertThat(population(zip)).isEqualTo(5);
        Files.writeString(zip, Files.readString(zip, ISO_8859_1).replace("3o!", "4o!"), ISO_8859_1);

        assertThatIOException().isThrownBy(() -> population(zip)).withMessageContaining("zip archive is damaged");
    }

    @Test
    void aFolderThatCannotBeListedGivesTheCauseAndDoesNotStopASearch() throws IOException {
        Path file = file("gun.rle");
        assertThatIOException().isThrownBy(() -> titles(file)).withMessage("it is a file, not a folder");

        File locked = file("locked/p30.rle").resolveSibling("").toFile();
        assumeTrue(locked.setReadable(false, false) && !locked.canRead(), "this user can read every folder");
        assertThatIOException().isThrownBy(() -> titles(locked.toPath())).withMessageContaining("no permission");
        assertThat(FolderScanner.patternsUnder(folder, never())).containsExactly(file);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aFileIsInGollysFolderUnderAnyOfItsNames() throws IOException {
        Path patterns = folder.resolve("golly/Patterns");
        Path gun = file("golly/Patterns/Life/gun.rle");

        assertThat(PatternFiles.isInside(Files.createSymbolicLink(folder.resolve("link.rle"), gun), patterns))
                .isTrue();
        assertThat(PatternFiles.isInside(gun, Files.createSymbolicLink(folder.resolve("link"), patterns)))
                .isTrue();
        assertThat(PatternFiles.isInside(file("golly/Patterns 2/gun.rle"), patterns))
                .isFalse();
        assertThat(PatternFiles.isInside(file("golly/Patterns/../mine.rle"), patterns))
                .isFalse();
    }

    private static Pattern named(String name, String picture) {
        return new Pattern(Pattern.of(Board.fromPicture(picture)).moment(), new Description(name, "", List.of()));
    }

    private static long population(Path path) throws IOException {
        return PatternSource.read(path.toString(), new PatternReader(), System.in)
                .pattern()
                .board()
                .populationAsLong();
    }

    private static List<String> titles(Path folder) throws IOException {
        return FolderScanner.list(folder).stream().map(FolderItem::title).toList();
    }

    private Path zip(Map<String, String> entries) throws IOException {
        return Zips.write(folder.resolve("some.zip"), entries);
    }

    private Path file(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, BLOCK);
    }
}
