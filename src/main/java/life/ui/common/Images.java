package life.ui.common;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import life.render.Raster;

/** Converts the painter's rasters and colours for JavaFX. */
public final class Images {

    private Images() {}

    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF);
    }

    public static Image of(Raster raster) {
        int width = raster.width();
        WritableImage image = new WritableImage(width, raster.height());
        image.getPixelWriter()
                .setPixels(0, 0, width, raster.height(), PixelFormat.getIntArgbInstance(), raster.pixels(), 0, width);
        return image;
    }
}
