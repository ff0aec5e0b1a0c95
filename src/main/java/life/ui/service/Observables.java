package life.ui.service;

import javafx.beans.value.ObservableValue;

/** Helpers for observable values. */
public final class Observables {

    private Observables() {}

    public static void onAnyChange(Runnable reaction, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe((before, after) -> reaction.run());
        }
    }
}
