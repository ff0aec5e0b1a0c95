package life.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import life.analysis.settle.RebasedMoment;
import life.concurrent.CancellationToken;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.io.AtomicFile;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.text.Counts;

/**
 * A PNG picture or a GIF animation of a board.
 *
 * @param area the cells to show; if empty, the live cells of all frames with a margin, or the whole of a small finite
 *     board
 * @param cellSize in pixels; if empty, the pattern is fitted, and a large one is shaded by density to fit 2,048 pixels
 *     a side in a PNG or 1,024 in a GIF
 * @param frames the number of generations in a GIF; if empty, one period of an oscillator or a spaceship, which the
 *     view follows, and 120 for anything else
 */
public record Export(Moment moment, Optional<Box> area, OptionalInt cellSize, OptionalInt frames, Palette palette) {

    /** The most pixels that a picture can have across or down. */
    public static final int MAX_SIDE = 8192;

    public static final int MAX_FRAMES = 10_000;

    private static final int FITTED_PNG_SIDE = 2048;
    private static final int FITTED_GIF_SIDE = 1024;

    /** A multiple of the commonest periods, so that ash and the classic guns loop too. */
    private static final int DEFAULT_FRAMES = 120;

    /** The share of a GIF's progress that is given to measuring the pattern's extent. */
    private static final double FRAMING_SHARE = 0.1;

    /** Throws {@link RefusalException} if the cell size or the number of frames is out of range. */
    public Export {
        requireWithin("the cell size", cellSize, MAX_SIDE);
        requireWithin("the number of frames", frames, MAX_FRAMES);
    }

    /**
     * Writes a PNG or an animated GIF, by the file's extension. A failure or a cancellation leaves an old file
     * unchanged.
     *
     * @param progress receives the fraction that is done, from 0 to 1
     * @throws IOException with a message for the user that does not name the file
     * @throws RefusalException if the extension is neither, or the picture would be too large
     */
    public void write(Path file, Engine engine, CancellationToken token, DoubleConsumer progress) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            AtomicFile.write(file, out -> writePng(out, token));
        } else if (name.endsWith(".gif")) {
            AtomicFile.write(file, out -> rebased().writeGif(out, engine, token, progress));
        } else {
            throw new RefusalException("the name must end in .png or .gif");
        }
        progress.accept(1);
    }

    private void writePng(OutputStream out, CancellationToken token) throws IOException {
        Optional<Box> fixed = ExportFraming.fixedArea(moment.board().edges(), area);
        Optional<Box> live = fixed.isEmpty() ? moment.board().bounds() : Optional.empty();
        Viewport view = ExportFraming.viewport(fixed, live, cellSize, FITTED_PNG_SIDE);
        Raster picture = Painter.render(moment.board(), view, palette);
        try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(IndexedImage.of(view.region(), picture::get), "png", png);
        }
        token.throwIfCancelled();
    }

    private void writeGif(OutputStream out, Engine engine, CancellationToken token, DoubleConsumer progress)
            throws IOException {
        Animation animation = frames.isPresent()
                ? Animation.of(moment, frames.getAsInt())
                : Animation.loop(moment, area, engine, token).orElse(Animation.of(moment, DEFAULT_FRAMES));
        double count = animation.frames();
        Optional<Box> fixed = ExportFraming.fixedArea(animation.start().board().edges(), area);
        Optional<Box> live = animation.isolated() || fixed.isEmpty()
                ? animation.liveBounds(engine, token, frame -> progress.accept(FRAMING_SHARE * frame / count))
                : Optional.empty();
        Viewport first = ExportFraming.viewport(fixed, live, cellSize, FITTED_GIF_SIDE);
        try (GifWriter gif = new GifWriter(out, hundredthsPerFrame(animation))) {
            animation.play(engine, token, (frame, board) -> {
                gif.add(Painter.render(board, animation.viewAt(frame, first), palette));
                progress.accept(FRAMING_SHARE + (1 - FRAMING_SHARE) * frame / count);
            });
        }
        token.throwIfCancelled();
    }

    /** The same export, moved away from the coordinate and generation limits so that it has room to run. */
    private Export rebased() {
        RebasedMoment copy = RebasedMoment.of(
                moment, ExportFraming.union(area, moment.board().bounds()));
        return new Export(
                copy.moment(), area.map(box -> box.translated(copy.dx(), copy.dy())), cellSize, frames, palette);
    }

    /** From 7 to 40, aiming at one second for the loop, because a blinker at full speed would only flicker. */
    private static int hundredthsPerFrame(Animation animation) {
        return Math.max(7, Math.min(40, 100 / animation.frames()));
    }

    private static void requireWithin(String what, OptionalInt value, int limit) {
        if (value.isPresent() && (value.getAsInt() < 1 || value.getAsInt() > limit)) {
            throw new RefusalException(
                    what + " must be from 1 to " + Counts.grouped(limit) + ", not " + value.getAsInt());
        }
    }
}
