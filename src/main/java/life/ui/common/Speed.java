package life.ui.common;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** The speed at which games play, in generations a second. An example may set another for a while, which is not stored. */
public final class Speed {

    private final DoubleProperty rate;
    private double preferred;

    Speed(double stored) {
        rate = new SimpleDoubleProperty(stored);
        rate.subscribe(chosen -> preferred = chosen.doubleValue());
    }

    /** Setting it also sets the user's preference. */
    public DoubleProperty rateProperty() {
        return rate;
    }

    /** Plays at a rate until {@link #restore}, or until the user chooses another. */
    public void setTemporarily(double temporary) {
        double own = preferred;
        rate.set(temporary);
        preferred = own;
    }

    public void restore() {
        rate.set(preferred);
    }

    double preferred() {
        return preferred;
    }
}
