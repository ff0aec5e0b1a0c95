package life.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.zip.GZIPInputStream;
import life.core.error.RefusalException;
import org.apache.commons.io.input.XmlStreamReader;

/** Opens a stream as text. It unpacks gzip, and refuses zip archives and images by their first bytes. */
final class InputDecoder {

    private static final int SIGNATURE_LENGTH = 4;
    private static final int MAX_GZIP_LAYERS = 4;

    private InputDecoder() {}

    static Reader open(InputStream source) throws IOException {
        // Despite its name, this reads any text: in the encoding of its byte-order mark, or else as UTF-8.
        return XmlStreamReader.builder()
                .setInputStream(unpack(source, 0))
                .setCharset(UTF_8)
                .get();
    }

    private static InputStream unpack(InputStream source, int layers) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, SIGNATURE_LENGTH) {
            /** Never 0: GZIPInputStream would take that for the end, even if a slow pipe has another gzip member. */
            @Override
            public int available() {
                return 1;
            }
        };
        byte[] first = in.readNBytes(SIGNATURE_LENGTH);
        in.unread(first);
        String signature = new String(first, ISO_8859_1);
        if (signature.equals("PK\3\4") || signature.equals("PK\5\6")) {
            throw new RefusalException("it is a zip archive, not a pattern; unpack it and open a file from inside");
        }
        if (signature.equals("\211PNG") || signature.equals("GIF8") || signature.startsWith("\377\330\377")) {
            throw new RefusalException("it is a picture, not a pattern");
        }
        if (!signature.startsWith("\037\213")) {
            return in;
        }
        if (layers == MAX_GZIP_LAYERS) {
            throw new RefusalException("it is packed past the limit of " + MAX_GZIP_LAYERS + " layers of gzip");
        }
        return unpack(new GZIPInputStream(in, 1 << 14), layers + 1);
    }
}
