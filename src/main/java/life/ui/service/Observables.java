package life.ui.service;

import javafx.beans.value.ObservableValue;

/** Follows several values at once. */
public final class Observables {

    private Observables() {}

    public static void onAnyChange(Runnable reaction, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe((before, after) -> reaction.run());
        }
    }
}
