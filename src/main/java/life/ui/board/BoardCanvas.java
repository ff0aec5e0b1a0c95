package life.ui.board;

import java.nio.IntBuffer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import life.render.DirtyRegion;
import life.render.Painter;
import life.render.Palette;
import life.render.PixelRect;
import life.render.Raster;
import life.render.ShadedCells;
import life.render.Viewport;
import life.ui.common.Images;
import org.jspecify.annotations.Nullable;

/**
 * Shows cells on a canvas, repainting only those that changed. They are painted into a pixel buffer first. A few are
 * then filled on the canvas one by one, and thousands are copied as the buffer's dirty region.
 */
final class BoardCanvas {

    /** The pixel buffer for one size of view. */
    private record FrameBuffer(
            Raster raster, Painter painter, PixelBuffer<IntBuffer> buffer, WritableImage image, double scale) {

        static FrameBuffer of(int width, int height, double scale) {
            Raster raster = new Raster(width, height);
            PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                    width, height, IntBuffer.wrap(raster.pixels()), PixelFormat.getIntArgbPreInstance());
            return new FrameBuffer(raster, new Painter(raster), buffer, new WritableImage(buffer), scale);
        }

        boolean matches(Viewport viewport, double screenScale) {
            return raster.width() == viewport.width() && raster.height() == viewport.height() && scale == screenScale;
        }
    }

    private final Canvas canvas;
    private final GraphicsContext graphics;
    private @Nullable FrameBuffer frameBuffer;

    BoardCanvas(Canvas canvas) {
        this.canvas = canvas;
        this.graphics = canvas.getGraphicsContext2D();
    }

    /** The scale is in device pixels per logical pixel. */
    void show(ShadedCells cells, Viewport viewport, Palette palette, double scale) {
        FrameBuffer current = frameBuffer != null && frameBuffer.matches(viewport, scale)
                ? frameBuffer
                : newFrameBuffer(viewport, scale);
        DirtyRegion dirty = current.painter.paint(cells, viewport, palette);
        if (!dirty.bounds().isEmpty()) {
            dirty.rectangles()
                    .ifPresentOrElse(
                            rectangles -> rectangles.forEach(rectangle -> fill(rectangle, current.raster)),
                            () -> copy(dirty.bounds(), current));
        }
    }

    /**
     * JavaFX backs a canvas with a whole number of pixels per logical pixel, 2 at 150% scaling, and then resamples it,
     * which blurs it. So the canvas is sized and scaled to make each backing pixel exactly one device pixel.
     */
    private FrameBuffer newFrameBuffer(Viewport viewport, double scale) {
        double backingScale = Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
        canvas.setWidth(viewport.width() / backingScale);
        canvas.setHeight(viewport.height() / backingScale);
        canvas.getTransforms().setAll(new Scale(backingScale / scale, backingScale / scale));
        graphics.setTransform(1 / backingScale, 0, 0, 1 / backingScale, 0, 0);
        graphics.setImageSmoothing(false);
        frameBuffer = FrameBuffer.of(viewport.width(), viewport.height(), scale);
        return frameBuffer;
    }

    private void fill(PixelRect rectangle, Raster raster) {
        graphics.setFill(Images.colour(raster.get(rectangle.left(), rectangle.top())));
        graphics.fillRect(rectangle.left(), rectangle.top(), rectangle.width(), rectangle.height());
    }

    private void copy(PixelRect region, FrameBuffer from) {
        int x = region.left();
        int y = region.top();
        from.buffer.updateBuffer(buffer -> new Rectangle2D(x, y, region.width(), region.height()));
        graphics.drawImage(from.image, x, y, region.width(), region.height(), x, y, region.width(), region.height());
    }
}
