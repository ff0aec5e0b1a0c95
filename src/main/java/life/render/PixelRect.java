package life.render;

/** A rectangle of pixels. Left and top are inclusive; right and bottom are exclusive. */
public record PixelRect(int left, int top, int right, int bottom) {

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public PixelRect intersection(PixelRect other) {
        return new PixelRect(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }
}
