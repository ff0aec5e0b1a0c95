package life.ui.common;

/** An item of a choice box. */
public record Option<T>(String title, T value) {

    @Override
    public String toString() {
        return title;
    }
}
