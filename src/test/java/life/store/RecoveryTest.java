package life.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.Rule;
import life.core.automaton.AutomatonNotation;
import life.format.Description;
import life.format.Pattern;
import life.format.rule.RuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {

    private static final Pattern BLINKER = Pattern.of(Board.fromPicture("OOO"));
    private static final Pattern DETAILED = new Pattern(
            new Moment(
                    Board.fromPicture(".O.\n..O\nOOO")
                            .translated(-7, 4)
                            .withRule(Rule.parse("B36/S23"))
                            .withEdges(Edges.wrap(30, 20)),
                    1234),
            new Description("Work in progress", "Me", List.of("Déjà vu", "A second line")));

    @TempDir
    Path root;

    /** Every later release must pass this with the fixture as it is. */
    @Test
    void readsVersion1() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("board-v1.mc.gz")) {
            Files.copy(fixture, Files.createDirectory(root.resolve("v1-any")).resolve("board.mc.gz"));
        }
        assertThat(offered()).containsExactly(DETAILED);
    }

    @Test
    void theLastBoardWrittenIsOfferedAtEveryLaunchUntilDeleted() throws IOException {
        leave(BLINKER, DETAILED);
        assertThat(offered()).containsExactly(DETAILED);
        assertThat(offered()).containsExactly(DETAILED);
        window().findBoards().get(0).delete();
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aBoardIsInVersion2OnlyWhileItsAutomatonIsNotATwoStateRule() throws IOException {
        Pattern marked = Pattern.of(BLINKER.board()
                .withAutomaton(AutomatonNotation.parse("LifeHistory"))
                .withState(new Point(4, 4), 4));
        try (Recovery window = window()) {
            window.write(marked);
            window.write(BLINKER);
            assertThat(onlyFolder().getFileName().toString()).startsWith("v1-");
            window.write(marked);
            assertThat(onlyFolder().getFileName().toString()).startsWith("v2-");
        }
        assertThat(offered()).containsExactly(marked);
    }

    @Test
    void aBoardIsRecoveredWholeAfterItsRuleFileHasGone(@TempDir Path rules) throws IOException {
        Path file = Files.writeString(rules.resolve("Fading.rule"), """
                @RULE Fading
                @TABLE
                n_states:3
                neighborhood:vonNeumann
                symmetries:none
                1,0,0,0,0,2
                """);
        Board board = Board.empty(Edges.INFINITE)
                .withAutomaton(new RuleFiles(List.of(rules)).resolve("Fading"))
                .withState(new Point(0, 0), 1)
                .withState(new Point(5, 5), 2);
        leave(Pattern.of(board));
        Files.delete(file);
        Board recovered = offered().get(0).board();
        assertThat(recovered).isEqualTo(board);
        assertThat(recovered.next().stateAt(new Point(0, 0))).isEqualTo(2);
    }

    @Test
    void keepsAnEmptyBoardAndAVastOne() throws IOException {
        Pattern empty = Pattern.of(Board.empty(Edges.walls(7, 5)));
        Pattern vast = Pattern.of(Board.empty(Edges.INFINITE).filled(new Box(-3, 5, 1L << 40, 1L << 40)));
        leave(empty);
        leave(vast);
        assertThat(offered()).containsExactlyInAnyOrder(empty, vast);
    }

    @Test
    void openWindowsNeitherOfferNorOverwriteEachOthersBoards() throws IOException {
        try (Recovery first = window();
                Recovery second = window()) {
            first.write(BLINKER);
            second.write(DETAILED);
            assertThat(first.findBoards()).isEmpty();
            assertThat(second.findBoards()).isEmpty();
        }
        assertThat(offered()).containsExactlyInAnyOrder(BLINKER, DETAILED);
    }

    @Test
    void offersTheNewestFirst() throws IOException {
        List<Instant> times = Stream.of(2, 3, 1).map(Instant.EPOCH::plusSeconds).toList();
        for (Instant time : times) {
            Path folder = Files.createDirectory(root.resolve("v1-" + times.indexOf(time)));
            Files.setLastModifiedTime(Files.createFile(RecoveredBoard.boardIn(folder)), FileTime.from(time));
        }
        assertThat(window().findBoards().stream().map(RecoveredBoard::savedAt))
                .containsExactly(times.get(1), times.get(0), times.get(2));
    }

    @Test
    void aDeletedBoardLeavesNoFilesAndAnotherCanBeWritten() throws IOException {
        try (Recovery window = window()) {
            window.write(BLINKER);
            window.delete();
            assertThat(root).isEmptyDirectory();
            window.write(DETAILED);
        }
        assertThat(offered()).containsExactly(DETAILED);
    }

    @Test
    void writesToANewFolderIfItsOwnIsDeleted() throws IOException {
        try (Recovery window = window()) {
            window.write(BLINKER);
            RecoveredBoard.in(onlyFolder()).orElseThrow().delete();
            window.write(DETAILED);
            assertThat(offered()).isEmpty();
        }
        assertThat(offered()).containsExactly(DETAILED);
    }

    @Test
    void aBoardIsOfferedToAnotherProcessOnlyAfterItsOwnHasEnded() throws Exception {
        try (Recovery here = window()) {
            here.write(DETAILED);
            assertThat(offered()).isEmpty();
            Process other = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            OtherProcess.class.getName(),
                            root.toString())
                    .start();
            try {
                assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("0 offers");
                assertThat(offered()).isEmpty();
            } finally {
                other.destroyForcibly().waitFor();
            }
            assertThat(offered()).containsExactly(BLINKER);
        }
    }

    @Test
    void aDamagedBoardIsRefusedAndCanBeDeleted() throws IOException {
        leave(DETAILED);
        Path file = RecoveredBoard.boardIn(onlyFolder());
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 12));
        RecoveredBoard offer = window().findBoards().get(0);
        assertThatIOException().isThrownBy(offer::read).withMessageContaining("gzip");
        offer.delete();
        assertThat(offered()).isEmpty();
    }

    @Test
    void temporaryFilesAreDeletedUnlessTheirWindowIsOpen() throws IOException {
        try (Recovery open = window()) {
            open.write(BLINKER);
            Path beingWritten = Files.createFile(onlyFolder().resolve(".life-1.tmp"));
            assertThat(offered()).isEmpty();
            assertThat(beingWritten).exists();
        }
        Path crashedInFirstWrite = Files.createDirectory(root.resolve("v1-crashed"));
        Files.createFile(crashedInFirstWrite.resolve("lock"));
        Files.createFile(crashedInFirstWrite.resolve(".life-2.tmp"));
        Path stoppedInFirstWrite = Files.createDirectory(root.resolve("v1-stopped"));
        Files.createFile(stoppedInFirstWrite.resolve("lock"));
        assertThat(offered()).containsExactly(BLINKER);
        assertThat(crashedInFirstWrite).doesNotExist();
        assertThat(stoppedInFirstWrite).doesNotExist();
        assertThat(onlyFolder().toFile().list()).containsExactly("board.mc.gz");
    }

    @Test
    void leavesAloneWhatALaterReleaseWrote() throws IOException {
        Path later =
                Files.writeString(RecoveredBoard.boardIn(Files.createDirectory(root.resolve("v3-any"))), "unknown");
        leave(BLINKER);
        assertThat(window().findBoards()).hasSize(1).allSatisfy(RecoveredBoard::delete);
        assertThat(later).hasContent("unknown");
    }

    @Test
    void inAnUnusableFolderOnlyWritingFails() throws IOException {
        Path blocked = Files.createFile(root.resolve("a file")).resolve("recovery");
        try (Recovery window = new Recovery(new AppDirectories(blocked, blocked))) {
            assertThat(window.findBoards()).isEmpty();
            assertThatIOException().isThrownBy(() -> window.write(BLINKER)).withMessageContaining("cannot be made");
            window.delete();
        }
    }

    private Recovery window() {
        return new Recovery(new AppDirectories(root, root));
    }

    private void leave(Pattern... patterns) throws IOException {
        try (Recovery window = window()) {
            for (Pattern pattern : patterns) {
                window.write(pattern);
            }
        }
    }

    private List<Pattern> offered() throws IOException {
        List<Pattern> patterns = new ArrayList<>();
        for (RecoveredBoard offer : window().findBoards()) {
            patterns.add(offer.read());
        }
        return patterns;
    }

    private Path onlyFolder() throws IOException {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.findFirst().orElseThrow();
        }
    }

    /** Keeps a board, says how many it is offered, and stays open until its input ends. */
    static final class OtherProcess {

        private OtherProcess() {}

        public static void main(String[] arguments) throws IOException {
            Path root = Path.of(arguments[0]);
            try (Recovery window = new Recovery(new AppDirectories(root, root))) {
                window.write(BLINKER);
                System.out.println(window.findBoards().size() + " offers");
                System.in.readAllBytes();
            }
        }
    }
}
