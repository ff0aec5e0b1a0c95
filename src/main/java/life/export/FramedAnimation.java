package life.export;

import java.util.function.Supplier;
import life.analysis.simulation.Simulator;
import life.core.Moment;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.render.Zoom;

/**
 * An animation whose length, view and speed are decided. Both the GIF file and its preview are painted from it.
 *
 * @param isSeamless whether it is one period of something that repeats, so that it loops without a jump
 */
public record FramedAnimation(
        Animation animation, boolean isSeamless, Viewport view, Palette palette, int hundredthsPerFrame) {

    public int frames() {
        return animation.frames();
    }

    public int width() {
        return view.width();
    }

    public int height() {
        return view.height();
    }

    /** The same animation, with smaller cells if it would not fit in this many pixels. */
    public FramedAnimation shrunkTo(int maxWidth, int maxHeight) {
        if (width() <= maxWidth && height() <= maxHeight) {
            return this;
        }
        double scale = view.zoom().scale();
        Zoom byWidth = Zoom.fitting(
                (long) Math.ceil(width() / scale), maxWidth, view.zoom().pixels());
        Zoom byHeight = Zoom.fitting(
                (long) Math.ceil(height() / scale), maxHeight, view.zoom().pixels());
        Zoom zoom = byWidth.scale() < byHeight.scale() ? byWidth : byHeight;
        double ratio = zoom.scale() / scale;
        Viewport smaller = view.zoomed(zoom, width() / 2.0, height() / 2.0)
                .resized((int) Math.ceil(width() * ratio), (int) Math.ceil(height() * ratio));
        return new FramedAnimation(animation, isSeamless, smaller, palette, hundredthsPerFrame);
    }

    /** Paints the next frame on each call, and starts again after the last. It is for one thread at a time. */
    public Supplier<Raster> painter(Simulator simulator) {
        return new Supplier<>() {
            private Moment shown = animation.start();
            private int frame;

            @Override
            public Raster get() {
                frame %= frames();
                shown = frame == 0 ? animation.start() : simulator.after(shown, 1);
                return Painter.render(shown.board(), animation.viewAt(frame++, view), palette);
            }
        };
    }
}
