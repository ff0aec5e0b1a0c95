package life.ui.common;

/** A value with its title: an item of a choice box, or a dialog's button. */
public record Option<T>(String title, T value) {

    @Override
    public String toString() {
        return title;
    }
}
