package life.export;

import java.util.function.Supplier;
import life.analysis.settle.EngineCursor;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.engine.Engine;
import life.render.Painter;
import life.render.Palette;
import life.render.Raster;
import life.render.Viewport;
import life.render.Zoom;

/** An animation whose length, view and speed are decided. Both the GIF file and its preview are painted from it. */
public final class FramedAnimation {

    private final Animation animation;
    private final boolean seamless;
    private final Viewport view;
    private final Palette palette;
    private final int hundredthsPerFrame;

    FramedAnimation(Animation animation, boolean seamless, Viewport view, Palette palette, int hundredthsPerFrame) {
        this.animation = animation;
        this.seamless = seamless;
        this.view = view;
        this.palette = palette;
        this.hundredthsPerFrame = hundredthsPerFrame;
    }

    public int frames() {
        return animation.frames();
    }

    /** Whether it is one period of something that repeats, so that it loops without a jump. */
    public boolean isSeamless() {
        return seamless;
    }

    public int width() {
        return view.width();
    }

    public int height() {
        return view.height();
    }

    public int hundredthsPerFrame() {
        return hundredthsPerFrame;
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
        return new FramedAnimation(animation, seamless, smaller, palette, hundredthsPerFrame);
    }

    /** Paints the next frame on each call, and starts again after the last. It is for one thread at a time. */
    public Supplier<Raster> painter(Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, animation.start());
        return new Supplier<>() {
            private int frame;

            @Override
            public Raster get() {
                if (frame == frames()) {
                    frame = 0;
                    cursor.from(animation.start());
                }
                Board board = cursor.runTo(animation.start().generation() + frame, token)
                        .board();
                return Painter.render(board, animation.viewAt(frame++, view), palette);
            }
        };
    }
}
