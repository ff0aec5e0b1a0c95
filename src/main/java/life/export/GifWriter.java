package life.export;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import life.render.PixelRect;
import life.render.Raster;
import org.jspecify.annotations.Nullable;

/** Writes a GIF that loops for ever, a frame at a time. After the first, a frame holds only the pixels that changed. */
final class GifWriter implements Closeable {

    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int TRANSPARENT = 0;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam options = writer.getDefaultWriteParam();
    private final ImageOutputStream output;
    private final int hundredthsPerFrame;
    private @Nullable Raster shown;

    GifWriter(OutputStream out, int hundredthsPerFrame) throws IOException {
        this.hundredthsPerFrame = hundredthsPerFrame;
        output = new MemoryCacheImageOutputStream(out);
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(output);
        writer.prepareWriteSequence(null);
    }

    /** Adds a frame of the same size as the others. The raster must not change afterwards. */
    void add(Raster frame) throws IOException {
        Raster before = shown == null ? new Raster(frame.width(), frame.height()) : shown;
        PixelRect place = changes(before, frame);
        BufferedImage image =
                IndexedImage.of(place, (x, y) -> frame.get(x, y) == before.get(x, y) ? TRANSPARENT : frame.get(x, y));
        writer.writeToSequence(new IIOImage(image, null, metadata(image, place)), options);
        output.flush();
        shown = frame;
    }

    @Override
    public void close() throws IOException {
        try (output) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    /** The box round the pixels that differ, or the first pixel if none do, because a GIF frame cannot be empty. */
    private static PixelRect changes(Raster before, Raster after) {
        int left = after.width();
        int top = after.height();
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < after.height(); y++) {
            for (int x = 0; x < after.width(); x++) {
                if (before.get(x, y) != after.get(x, y)) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                }
            }
        }
        return bottom == 0 ? new PixelRect(0, 0, 1, 1) : new PixelRect(left, top, right, bottom);
    }

    private IIOMetadata metadata(BufferedImage image, PixelRect place) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), options);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
        set(child(root, "ImageDescriptor"), Map.of("imageLeftPosition", place.left(), "imageTopPosition", place.top()));
        set(
                child(root, "GraphicControlExtension"),
                Map.of("disposalMethod", "doNotDispose", "delayTime", hundredthsPerFrame));
        if (shown == null) {
            root.appendChild(loopForEver());
        }
        metadata.setFromTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode loopForEver() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        set(loop, Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    private static IIOMetadataNode child(IIOMetadataNode root, String name) {
        return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
    }

    private static void set(IIOMetadataNode node, Map<String, Object> attributes) {
        attributes.forEach((name, value) -> node.setAttribute(name, value.toString()));
    }
}
