package life.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.DoubleConsumer;
import life.io.FileFailures;
import org.jspecify.annotations.Nullable;

/** The bytes of a source, with progress reported and cancellation heeded. Closing it leaves the source open. */
final class ProgressInputStream extends BlockStream {

    private final InputStream source;
    private final long size;
    private final @Nullable DoubleConsumer progress;
    private long done;

    /** A size of 0 is unknown. */
    ProgressInputStream(InputStream source, long size, @Nullable DoubleConsumer progress) {
        this.source = source;
        this.size = size;
        this.progress = progress;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        FileFailures.stopIfCancelled();
        int count = source.read(bytes, offset, length);
        done += Math.max(count, 0);
        if (progress != null && done < size) {
            progress.accept((double) done / size);
        }
        return count;
    }

    /** Never 0, or gzip would not look for a further member when a pipe is slow to deliver it. */
    @Override
    public int available() {
        return 1;
    }
}
