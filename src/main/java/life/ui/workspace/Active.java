package life.ui.workspace;

import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import life.ui.service.Observables;

/**
 * One part of whichever document is active, such as its {@code Selection}. Controllers hold these instead of the parts
 * themselves, so one set of controls serves every document and keeps no listener on a hidden one.
 */
public final class Active<T> {

    private final ObservableValue<Document> document;
    private final Function<Document, T> part;

    Active(ObservableValue<Document> document, Function<Document, T> part) {
        this.document = document;
        this.part = part;
    }

    public T get() {
        return part.apply(document.getValue());
    }

    /** A property of the part. It also changes when another document becomes active. */
    public <V> ObservableValue<V> observe(Function<T, ObservableValue<V>> property) {
        return document.flatMap(part.andThen(property));
    }

    /** Runs each time another document becomes active. */
    public void onSwitch(Runnable listener) {
        Observables.onAnyChange(listener, document);
    }
}
