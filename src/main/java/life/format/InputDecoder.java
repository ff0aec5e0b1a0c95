package life.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Gets at the text in a stream by its first bytes: undoes gzip and UTF-16, and refuses other kinds of file by name. */
final class InputDecoder {

    private static final int SIGNATURE = 8;
    private static final int MOST_LAYERS = 4;
    private static final int BLOCK = 1 << 14;

    private InputDecoder() {}

    /** The text, in UTF-8 or Latin-1. */
    static InputStream of(InputStream source) throws IOException {
        return unpacked(source, 0);
    }

    private static InputStream unpacked(InputStream source, int layers) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, SIGNATURE);
        byte[] first = in.readNBytes(SIGNATURE);
        in.unread(first);
        String start = new String(first, ISO_8859_1);
        if (start.startsWith("\037\213")) {
            if (layers == MOST_LAYERS) {
                throw new PatternException("it is packed past the limit of " + MOST_LAYERS + " layers of gzip");
            }
            return unpacked(new Gunzipped(in), layers + 1);
        }
        refuseOtherKinds(start);
        if (start.startsWith("\377\376") || hasZerosFrom(1, first)) {
            return new Transcoded(in, UTF_16LE);
        }
        return start.startsWith("\376\377") || hasZerosFrom(0, first) ? new Transcoded(in, UTF_16BE) : in;
    }

    private static void refuseOtherKinds(String start) throws PatternException {
        if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
            throw new PatternException("it is a zip archive, not a pattern; unpack it and open a file from inside");
        }
        if (start.startsWith("\211PNG") || start.startsWith("GIF8") || start.startsWith("\377\330\377")) {
            throw new PatternException("it is a picture, not a pattern");
        }
    }

    /** Whether just every other byte is zero, as in UTF-16 that has no byte-order mark. */
    private static boolean hasZerosFrom(int first, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            if ((bytes[i] == 0) != (i % 2 == first)) {
                return false;
            }
        }
        return bytes.length == SIGNATURE;
    }

    /** Gzip, with its failures in plain words. */
    private static final class Gunzipped extends BlockStream {

        private final InputStream packed;
        private @Nullable InputStream unpacked;

        Gunzipped(InputStream packed) {
            this.packed = packed;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            try {
                if (unpacked == null) {
                    unpacked = new GZIPInputStream(packed, BLOCK);
                }
                return unpacked.read(bytes, offset, length);
            } catch (EOFException cutShort) {
                throw new PatternException("the gzip data ends early; download or copy the file again");
            } catch (ZipException damaged) {
                throw new PatternException("the gzip data is damaged; download or copy the file again");
            }
        }

        @Override
        public void close() throws IOException {
            (unpacked == null ? packed : unpacked).close();
        }
    }

    /** Text in another encoding, as UTF-8. */
    private static final class Transcoded extends BlockStream {

        private final Reader source;
        private final char[] block = new char[BLOCK];
        private ByteArrayInputStream pending = new ByteArrayInputStream(new byte[0]);

        Transcoded(InputStream source, Charset charset) {
            this.source = new InputStreamReader(source, charset);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (pending.available() == 0) {
                int count = source.read(block);
                pending = new ByteArrayInputStream(new String(block, 0, Math.max(count, 0)).getBytes(UTF_8));
            }
            return pending.read(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            source.close();
        }
    }
}
