package life.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.AutomatonNotation;
import life.engine.Engine;
import life.format.PatternReader;
import life.library.Library;
import life.render.Painter;
import life.render.Palette;
import life.render.StateColours;
import life.render.Tiling;
import life.render.Viewport;
import life.render.Zoom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {

    private static final Palette PLAIN = Palette.LIGHT.withoutGrid();
    private static final Optional<Box> FITTED = Optional.empty();
    private static final OptionalInt ANY = OptionalInt.empty();

    @TempDir
    Path folder;

    @Test
    void aPngOfAnAreaIsWhatThePainterPaints() throws IOException {
        Box area = new Box(-3, 2, 20, 11);
        Board gun = named("Gosper glider gun");
        BufferedImage png =
                png(new Export(new Moment(gun, 0), Optional.of(area), OptionalInt.of(7), ANY, ANY, Palette.DARK));
        Viewport view = Viewport.centredOn(Tiling.SQUARE, area, Zoom.ofCellSize(7), 140, 77);
        assertThat(pixels(png))
                .isEqualTo(Painter.render(gun, view, Palette.DARK).pixels());
    }

    @Test
    void aPatternIsFittedWithAMarginAndASmallBoardIsShownWhole() throws IOException {
        BufferedImage fitted = png(export(named("Blinker"), FITTED, OptionalInt.of(10), ANY));
        assertThat(List.of(fitted.getWidth(), fitted.getHeight())).containsExactly(70, 50);
        BufferedImage whole =
                png(export(named("Blinker").withEdges(Edges.walls(30, 20)), FITTED, OptionalInt.of(10), ANY));
        assertThat(List.of(whole.getWidth(), whole.getHeight())).containsExactly(300, 200);
    }

    @Test
    void anEmptyBoardGivesABlankPicture() throws IOException {
        Export export = export(Board.empty(Edges.INFINITE), FITTED, ANY, ANY);
        assertThat(pixels(png(export))).containsOnly(PLAIN.dead());
        assertThat(pixels(gif(export).get(0))).containsOnly(PLAIN.dead());
    }

    @ParameterizedTest
    @CsvSource({"1000", "2040", "19000000", "4611686018427387903"})
    void aVastPatternIsScaledDownAndItsLoneCellsStillShow(long far) throws IOException {
        Board board = Board.empty(Edges.INFINITE).with(new Point(-far, 0), true).with(new Point(far, 1), true);
        BufferedImage png = png(export(board, FITTED, ANY, ANY));
        assertThat(png.getWidth()).isBetween(256, 2048);
        assertThat(Arrays.stream(pixels(png)).filter(pixel -> pixel != PLAIN.dead() && pixel != PLAIN.beyond()))
                .hasSize(2);
    }

    @Test
    void eachFrameIsTheNextGeneration() throws IOException {
        Board board = named("R-pentomino");
        List<BufferedImage> frames =
                gif(export(board, Optional.of(new Box(-15, -15, 30, 30)), OptionalInt.of(1), OptionalInt.of(20)));
        assertThat(frames).hasSize(20);
        for (BufferedImage frame : frames) {
            assertThat(liveIn(frame)).isEqualTo(board.translated(15, 15));
            board = board.next();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Block, 1",
        "Pulsar, 3",
        "Pentadecathlon, 15",
        "Glider, 4",
        "Weekender, 7",
        "Seeds moon, 1",
        "Blinker puffer, 120",
        "Diehard, 120"
    })
    void byDefaultARepeatingPatternGetsOnePeriodAndNoFrameLosesACell(String name, int count) throws IOException {
        Board board = named(name);
        List<BufferedImage> frames = gif(export(board, FITTED, OptionalInt.of(2), ANY));
        assertThat(frames).hasSize(count);
        for (BufferedImage frame : frames) {
            assertThat(liveIn(frame).population()).isEqualTo(board.population().shiftLeft(2));
            board = board.next();
        }
    }

    @ParameterizedTest
    @CsvSource({"Glider, 4, 1, 1", "Lightweight spaceship, 4, -2, 0", "Sir Robin, 6, -1, -2"})
    void theViewFollowsASpaceshipSoThatTheLoopIsSeamless(String name, int period, int dx, int dy) throws IOException {
        Board board = named(name);
        List<BufferedImage> frames = gif(export(board, FITTED, OptionalInt.of(period), ANY));
        Box start = board.bounds().orElseThrow();
        Box startPixels = liveIn(frames.get(0)).bounds().orElseThrow();
        for (int i = 0; i < period; i++) {
            Box cells = board.bounds().orElseThrow();
            Box pixels = liveIn(frames.get(i)).bounds().orElseThrow();
            assertThat(pixels.x() - startPixels.x()).isEqualTo((cells.x() - start.x()) * period - (long) i * dx);
            assertThat(pixels.y() - startPixels.y()).isEqualTo((cells.y() - start.y()) * period - (long) i * dy);
            board = board.next();
        }
    }

    @Test
    void aTightSelectionOfAnObjectOnABusyBoardLoopsAsTheObjectAloneDoes() throws IOException {
        for (String name : List.of("Glider", "Pulsar")) {
            Board object = named(name);
            Board busy = object.pasted(named("Acorn"), -12, 0).withEdges(Edges.walls(100, 60));
            assertThat(gif(export(busy, object.bounds(), ANY, ANY)).stream().map(ExportTest::pixels))
                    .containsExactlyElementsOf(gif(export(object, FITTED, ANY, ANY)).stream()
                            .map(ExportTest::pixels)
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Gosper gun, 0, 30",
        "Gosper gun, 1001, 30",
        "Simkin gun, 0, 120",
        "Bi-gun, 7, 46",
        "p44 MWSS gun, 500, 44"
    })
    void aGunLoopsWithoutAJumpAndItsStreamLeavesTheFrame(String name, int generation, int period) throws IOException {
        Moment gun = Engine.automatic().advance(new Moment(named(name), 0), generation);
        List<BufferedImage> frames = gif(new Export(gun, FITTED, OptionalInt.of(1), ANY, ANY, PLAIN));
        assertThat(frames).hasSize(period);
        Box frame = new Box(0, 0, frames.get(0).getWidth(), frames.get(0).getHeight());
        Box inner = new Box(1, 1, frame.width() - 2, frame.height() - 2);
        assertThat(frame.width()).isLessThan(named(name).bounds().orElseThrow().width() + 45);
        assertThat(frames).anyMatch(image -> !liveIn(image).erased(inner).isEmpty());
        for (int i = 0; i < period; i++) {
            assertThat(liveIn(frames.get((i + 1) % period)).cropped(inner))
                    .isEqualTo(liveIn(frames.get(i)).next().cropped(inner));
        }
    }

    @Test
    void aSelectedGunLoopsBetweenWallsButAMethuselahIsNotRunAheadToItsAsh() throws IOException {
        Optional<Box> area = Optional.of(new Box(-2, -2, 44, 24));
        OptionalInt small = OptionalInt.of(1);
        assertThat(gif(export(named("Gosper gun").withEdges(Edges.walls(100, 60)), area, small, ANY)))
                .hasSize(30);
        assertThat(gif(export(named("Pi"), area, small, ANY))).hasSize(120);
    }

    @Test
    void anOscillatorWithMoreStatesLoopsToo() throws IOException {
        Board clock = new PatternReader()
                .parse("x = 4, y = 3, rule = WireWorld\n.BA$C2.C$.2C!")
                .pattern()
                .board();
        assertThat(gif(export(clock, FITTED, ANY, ANY))).hasSize(6);
    }

    @Test
    void theSpeedIsEachFramesDelayAndThePreviewFitsItsSpace() throws IOException {
        Export export =
                new Export(new Moment(named("Pulsar"), 0), FITTED, OptionalInt.of(20), ANY, OptionalInt.of(25), PLAIN);
        gif(export);
        // A graphic control extension: its label and length, a byte of flags, and the delay in hundredths of a second.
        assertThat(Files.readString(folder.resolve("animation.gif"), ISO_8859_1))
                .containsPattern("(?s)!\371\4.\4\0");
        FramedAnimation preview = export.animation(new Simulator(Engine.automatic(), CancellationToken.never()))
                .shrunkTo(300, 100);
        assertThat(preview.height()).isBetween(80, 100);
    }

    @Test
    void partOfALargerPatternIsNotTreatedAsAnOscillator() throws IOException {
        Board row = Board.fromPicture("OOOOO");
        assertThat(gif(export(row, Optional.of(new Box(1, 0, 3, 1)), ANY, ANY))).hasSize(120);
    }

    @Test
    void aGifLoopsForEverIsSmallAndReportsItsProgress() throws IOException {
        Path file = folder.resolve("GUN.GIF");
        List<Double> progress = new ArrayList<>();
        export(named("Gosper glider gun"), FITTED, OptionalInt.of(6), OptionalInt.of(30))
                .write(file, new Simulator(Engine.automatic(), CancellationToken.never()), progress::add);
        assertThat(Files.readString(file, ISO_8859_1))
                .contains("NETSCAPE2.0\3\1\0\0")
                .hasSizeLessThan(30_000);
        assertThat(progress).isSorted().hasSizeGreaterThan(30).startsWith(0.0).endsWith(1.0);
    }

    @Test
    void cancellingHalfWayLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("old.gif"), "old");
        List<Double> progress = new ArrayList<>();
        CancellationToken halfWay = () -> progress.stream().anyMatch(done -> done > 0.5);
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> export(named("Acorn"), FITTED, ANY, OptionalInt.of(20))
                        .write(file, new Simulator(Engine.automatic(), halfWay), progress::add));
        assertThat(progress).last().satisfies(done -> assertThat(done).isBetween(0.5, 0.6));
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.gif");
    }

    @Test
    void aGifAtTheCoordinateAndGenerationLimitsIsTheSameAsAnywhere() throws IOException {
        Board glider = named("Glider");
        Moment last = new Moment(glider.translated((1L << 62) - 3, (1L << 62) - 3), Moment.MAX_GENERATION);
        List<int[]> expected = gif(export(glider, FITTED, ANY, ANY)).stream()
                .map(ExportTest::pixels)
                .toList();
        for (Optional<Box> area : List.of(FITTED, last.board().bounds())) {
            assertThat(gif(new Export(last, area, ANY, ANY, ANY, PLAIN)).stream()
                            .map(ExportTest::pixels))
                    .containsExactlyElementsOf(expected);
        }
    }

    @Test
    void refusalsNameTheCauseAndWriteNothing() {
        Board gun = named("Gosper glider gun");
        assertThatExceptionOfType(RefusalException.class)
                .isThrownBy(() -> export(gun, FITTED, ANY, ANY)
                        .write(
                                folder.resolve("gun.jpg"),
                                new Simulator(Engine.automatic(), CancellationToken.never()),
                                done -> {}))
                .withMessageContaining(".png or .gif");
        assertThatExceptionOfType(RefusalException.class)
                .isThrownBy(() -> png(export(gun, FITTED, OptionalInt.of(300), ANY)))
                .withMessageContaining("limit of 8,192 pixels");
        assertThatExceptionOfType(RefusalException.class)
                .isThrownBy(() -> export(gun, FITTED, ANY, OptionalInt.of(0)))
                .withMessage("the number of frames must be from 1 to 10,000, not 0");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theViewFollowsASpaceshipWithMoreStates() throws IOException {
        Board ship = new BoardBuilder()
                .addRun(0, 0, 2, 1)
                .addRun(0, 1, 2, 2)
                .build(AutomatonNotation.parse("/2/3"), Edges.walls(90, 90));
        List<BufferedImage> frames = gif(export(ship, FITTED, OptionalInt.of(10), ANY));
        assertThat(frames).hasSize(1);
        assertThat(frames.get(0).getWidth()).isEqualTo(60);
        assertThat(pixels(frames.get(0))).contains(PLAIN.alive(), new StateColours(ship.automaton(), PLAIN).of(2));
    }

    @Test
    void aGifOf256StatesShowsEachInNearlyItsColour() throws IOException {
        BoardBuilder row = new BoardBuilder();
        IntStream.range(0, 256).forEach(state -> row.add(state, 0, state));
        Board board = row.build(AutomatonNotation.parse("2/3/256"), Edges.INFINITE);
        BufferedImage first = gif(export(
                        board, Optional.of(new Box(0, 0, 256, 1)), OptionalInt.of(1), OptionalInt.of(2)))
                .get(0);
        StateColours colours = new StateColours(board.automaton(), PLAIN);
        for (int state = 0; state < 256; state++) {
            assertThat(first.getRGB(state, 0) & 0xFFFCFCFC).isEqualTo(colours.of(state) & 0xFFFCFCFC);
        }
    }

    private static Board named(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }

    private static Export export(Board board, Optional<Box> area, OptionalInt cellSize, OptionalInt frames) {
        return new Export(new Moment(board, 0), area, cellSize, frames, ANY, PLAIN);
    }

    private BufferedImage png(Export export) throws IOException {
        Path file = folder.resolve("picture.png");
        export.write(file, new Simulator(Engine.automatic(), CancellationToken.never()), done -> {});
        return ImageIO.read(file.toFile());
    }

    private List<BufferedImage> gif(Export export) throws IOException {
        Path file = folder.resolve("animation.gif");
        export.write(file, new Simulator(Engine.automatic(), CancellationToken.never()), done -> {});
        return GifFrames.frames(file);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** A board with a live cell for each pixel of the live colour. */
    private static Board liveIn(BufferedImage image) {
        StringBuilder picture = new StringBuilder();
        int[] pixels = pixels(image);
        for (int i = 0; i < pixels.length; i++) {
            picture.append(pixels[i] == PLAIN.alive() ? 'O' : '.').append((i + 1) % image.getWidth() == 0 ? "\n" : "");
        }
        return Board.fromPicture(picture.toString());
    }
}
