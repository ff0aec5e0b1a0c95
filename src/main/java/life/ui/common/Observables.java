package life.ui.common;

import javafx.beans.value.ObservableValue;

/** Helpers for observable values. */
public final class Observables {

    private Observables() {}

    /** Runs a reaction after each change to any of the values. It is not run for their present values. */
    public static void onAnyChange(Runnable reaction, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe((before, after) -> reaction.run());
        }
    }
}
