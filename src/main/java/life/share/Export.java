package life.share;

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
import life.core.Box;
import life.core.Moment;
import life.io.AtomicFile;
import life.io.FileFailures;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.text.Counts;

/**
 * A picture or an animation of a board.
 *
 * @param area the cells to show; if empty, all that live in any frame with a margin, or a small finite board whole
 * @param cellSize in pixels; if empty, a pleasant size, and a large pattern is shaded by density to fit 2,048 pixels
 *     a side in a PNG or 1,024 in a GIF
 * @param frames the generations in a GIF; if empty, one seamless period of an oscillator or a spaceship, which the
 *     camera follows, and 120 of anything else
 */
public record Export(Moment moment, Optional<Box> area, OptionalInt cellSize, OptionalInt frames, Palette palette) {

    /** The most pixels that a picture can have across or down. */
    public static final int MAX_SIDE = 8192;

    public static final int MAX_FRAMES = 10_000;

    private static final int FITTED_PNG_SIDE = 2048;
    private static final int FITTED_GIF_SIDE = 1024;

    /** A multiple of the commonest periods, so that ash and the classic guns loop too. */
    private static final int DEFAULT_FRAMES = 120;

    /** The share of the progress that goes to finding out how far the pattern reaches. */
    private static final double FRAMING_SHARE = 0.1;

    /** Refuses a cell size or a number of frames that is out of range, with a message for the user. */
    public Export {
        requireWithin("the cell size", cellSize, MAX_SIDE);
        requireWithin("the number of frames", frames, MAX_FRAMES);
    }

    /**
     * Writes a PNG or an animated GIF, as the name's ending says. A failure leaves an old file whole, and so does
     * interrupting the thread, which ends the work with {@link java.io.InterruptedIOException}.
     *
     * @param progress is told the part that is done, from 0 to 1
     * @throws IOException with a message for the user that does not name the file
     */
    public void write(Path file, DoubleConsumer progress) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            AtomicFile.write(file, this::writePng);
        } else if (name.endsWith(".gif")) {
            AtomicFile.write(file, out -> writeGif(out, progress));
        } else {
            throw new IOException("the name must end in .png or .gif");
        }
        progress.accept(1);
    }

    private void writePng(OutputStream out) throws IOException {
        Viewport view = ExportFraming.on(Animation.of(moment, 1), area, cellSize, FITTED_PNG_SIDE, frame -> {})
                .at(0);
        Raster picture = Painter.picture(moment.board(), view, palette);
        try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(IndexedImage.of(view.region(), picture::get), "png", png);
        }
        FileFailures.stopIfCancelled();
    }

    private void writeGif(OutputStream out, DoubleConsumer progress) throws IOException {
        Animation animation = frames.isPresent()
                ? Animation.of(moment, frames.getAsInt())
                : Animation.loop(moment, area).orElse(Animation.of(moment, DEFAULT_FRAMES));
        ExportFraming framing = ExportFraming.on(
                animation,
                area,
                cellSize,
                FITTED_GIF_SIDE,
                frame -> progress.accept(FRAMING_SHARE * frame / animation.frames()));
        try (GifWriter gif = new GifWriter(out, hundredthsPerFrame(animation))) {
            animation.play((frame, board) -> {
                gif.add(Painter.picture(board, framing.at(frame), palette));
                progress.accept(FRAMING_SHARE + (1 - FRAMING_SHARE) * frame / animation.frames());
            });
        }
    }

    /** A short loop is slowed towards a second or so, since a blinker at full speed is only a flicker. */
    private static int hundredthsPerFrame(Animation animation) {
        return Math.max(7, Math.min(40, 100 / animation.frames()));
    }

    private static void requireWithin(String what, OptionalInt value, int limit) {
        if (value.isPresent() && (value.getAsInt() < 1 || value.getAsInt() > limit)) {
            throw new IllegalArgumentException(
                    what + " must be from 1 to " + Counts.grouped(limit) + ", not " + value.getAsInt());
        }
    }
}
