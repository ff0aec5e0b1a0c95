package life.ui.common;

import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;

/**
 * One part of whichever document is active, such as its {@code Selection}. Controllers hold these instead of the parts
 * themselves, so one set of controls serves every document and keeps no listener on a hidden one.
 */
public final class Active<T> {

    private final ObservableValue<?> document;
    private final Supplier<T> part;

    /** The supplier gives the part of the document that is active at the time. */
    public Active(ObservableValue<?> document, Supplier<T> part) {
        this.document = document;
        this.part = part;
    }

    public T get() {
        return part.get();
    }

    /** A part of this part. */
    public <U> Active<U> map(Function<T, U> inner) {
        return new Active<>(document, () -> inner.apply(get()));
    }

    /** A property of the part. It also changes when another document becomes active. */
    public <V> ObservableValue<V> observe(Function<T, ObservableValue<V>> property) {
        return document.flatMap(active -> property.apply(get()));
    }

    /** Runs each time another document becomes active. */
    public void onSwitch(Runnable listener) {
        Observables.onAnyChange(listener, document);
    }
}
