package life.ui.board;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import life.render.Raster;

/** Rasters as JavaFX images. */
public final class Images {

    private Images() {}

    public static Image of(Raster raster) {
        int width = raster.width();
        WritableImage image = new WritableImage(width, raster.height());
        image.getPixelWriter()
                .setPixels(0, 0, width, raster.height(), PixelFormat.getIntArgbInstance(), raster.pixels(), 0, width);
        return image;
    }
}
