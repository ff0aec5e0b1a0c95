package life.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import life.analysis.simulation.AreaCycle;
import life.analysis.simulation.RebasedMoment;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.io.AtomicFile;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Tiling;
import life.render.Viewport;
import life.text.Counts;

/**
 * A PNG picture or a GIF animation of a board.
 *
 * @param area the cells to show; if empty, the occupied cells of all frames with a margin, or the whole of a small
 *     finite board
 * @param cellSize in pixels; if empty, the pattern is fitted, and a large one is shaded by density to fit 2,048 pixels
 *     a side in a PNG or 1,024 in a GIF
 * @param frames the number of generations in a GIF; if empty, one period of an oscillator, a gun or a spaceship, which
 *     the view follows, and 120 for anything else
 * @param speed a GIF's frames a second; if empty, from 2.5 to 14, aiming at one second for the whole, because a blinker
 *     at full speed would only flicker
 */
public record Export(
        Moment moment,
        Optional<Box> area,
        OptionalInt cellSize,
        OptionalInt frames,
        OptionalInt speed,
        Palette palette) {

    /** The most pixels that a picture can have across or down. */
    public static final int MAX_SIDE = 8192;

    public static final int MAX_FRAMES = 10_000;

    /** A multiple of the commonest periods, so that the oscillators of a settled soup loop without a jump too. */
    public static final int DEFAULT_FRAMES = 120;

    /** Browsers slow down a GIF that is any faster. */
    private static final int MAX_SPEED = 50;

    private static final int FITTED_PNG_SIDE = 2048;
    private static final int FITTED_GIF_SIDE = 1024;

    /** The share of a GIF's progress that is given to measuring the pattern's extent. */
    private static final double FRAMING_SHARE = 0.1;

    /** Throws {@link RefusalException} if the cell size, the number of frames or the speed is out of range. */
    public Export {
        requireWithin("the cell size", cellSize, MAX_SIDE);
        requireWithin("the number of frames", frames, MAX_FRAMES);
        requireWithin("the speed", speed, MAX_SPEED);
    }

    /**
     * What a GIF of this export would show.
     *
     * @throws RefusalException if the picture would be too large
     */
    public FramedAnimation animation(Simulator simulator) {
        return rebased().frame(simulator, done -> {});
    }

    /**
     * Writes a PNG or an animated GIF, by the file's extension. A failure or a cancellation leaves an old file
     * unchanged.
     *
     * @param progress receives the fraction that is done, from 0 to 1
     * @throws IOException with a message for the user that does not name the file
     * @throws RefusalException if the extension is neither, or the picture would be too large
     */
    public void write(Path file, Simulator simulator, DoubleConsumer progress) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            AtomicFile.write(file, out -> writePng(out, simulator.token()));
        } else if (name.endsWith(".gif")) {
            AtomicFile.write(file, out -> rebased().writeGif(out, simulator, progress));
        } else {
            throw new RefusalException("the name must end in .png or .gif");
        }
        progress.accept(1);
    }

    private void writePng(OutputStream out, CancellationToken token) throws IOException {
        Optional<Box> fixed = ExportFraming.fixedArea(moment.board().edges(), area);
        Optional<Box> occupied = fixed.isEmpty() ? moment.board().bounds() : Optional.empty();
        Viewport view = ExportFraming.viewport(tiling(), fixed, occupied, cellSize, FITTED_PNG_SIDE);
        Raster picture = Painter.render(moment.board(), view, palette);
        try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(IndexedImage.of(view.region(), picture::get), "png", png);
        }
        token.throwIfCancelled();
    }

    private void writeGif(OutputStream out, Simulator simulator, DoubleConsumer progress) throws IOException {
        FramedAnimation animation = frame(simulator, done -> progress.accept(FRAMING_SHARE * done));
        Supplier<Raster> painter = animation.painter(simulator);
        try (GifWriter gif = new GifWriter(out, animation.hundredthsPerFrame())) {
            for (int frame = 0; frame < animation.frames(); frame++) {
                progress.accept(FRAMING_SHARE + (1 - FRAMING_SHARE) * frame / animation.frames());
                gif.add(painter.get());
            }
        }
        simulator.token().throwIfCancelled();
    }

    private FramedAnimation frame(Simulator simulator, DoubleConsumer progress) {
        progress.accept(0);
        Optional<Animation> loop = frames.isEmpty() ? Animation.loop(moment, area, simulator) : Optional.empty();
        Optional<AreaCycle> gun =
                frames.isEmpty() && loop.isEmpty() ? GunLoop.find(moment, area, simulator) : Optional.empty();
        Animation animation = loop.or(() -> gun.map(found -> Animation.of(found.start(), found.period())))
                .orElse(Animation.of(moment, frames.orElse(DEFAULT_FRAMES)));
        Optional<Box> fixed = gun.map(AreaCycle::area)
                .or(() -> ExportFraming.fixedArea(animation.start().board().edges(), area));
        Optional<Box> occupied = animation.isolated() || fixed.isEmpty()
                ? animation.occupiedBounds(simulator, frame -> progress.accept((double) frame / animation.frames()))
                : Optional.empty();
        Viewport view = ExportFraming.viewport(tiling(), fixed, occupied, cellSize, FITTED_GIF_SIDE);
        return new FramedAnimation(
                animation, loop.isPresent() || gun.isPresent(), view, palette, hundredthsPerFrame(animation));
    }

    /** The same export, moved away from the coordinate and generation limits so that running it does not pass them. */
    private Export rebased() {
        RebasedMoment copy = RebasedMoment.of(
                moment, ExportFraming.union(area, moment.board().bounds()));
        return new Export(
                copy.moment(), area.map(box -> box.translated(copy.dx(), copy.dy())), cellSize, frames, speed, palette);
    }

    private Tiling tiling() {
        return Tiling.of(moment.board().automaton());
    }

    private int hundredthsPerFrame(Animation animation) {
        return speed.isPresent() ? 100 / speed.getAsInt() : Math.max(7, Math.min(40, 100 / animation.frames()));
    }

    private static void requireWithin(String what, OptionalInt value, int limit) {
        if (value.isPresent() && (value.getAsInt() < 1 || value.getAsInt() > limit)) {
            throw new RefusalException(
                    what + " must be from 1 to " + Counts.grouped(limit) + ", not " + value.getAsInt());
        }
    }
}
