package life.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import life.analysis.objects.ObjectSeparation;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;

/** Runs boards, and throws as soon as the token is cancelled. */
record Simulator(Engine engine, CancellationToken token) {

    /** Long enough for common ships and oscillators, and shorter than the period of any common gun. */
    private static final int MAX_OBJECT_PERIOD = 16;

    private static final int MAX_SEPARATION_WORK = 200_000;

    Moment after(Moment start, long generations) {
        Moment end = engine.advance(start, generations, token::isCancelled);
        token.throwIfCancelled();
        return end;
    }

    /** So many consecutive generations, of which this is the first. */
    List<Moment> sequence(Moment first, int length) {
        List<Moment> moments = new ArrayList<>(List.of(first));
        while (moments.size() < length) {
            moments.add(after(moments.get(moments.size() - 1), 1));
        }
        return moments;
    }

    /** Splits off the objects with periods up to 16. The moving parts of a gun stay in the rest. */
    ObjectSeparation separate(Moment moment) {
        return ObjectSeparation.of(moment, MAX_OBJECT_PERIOD, MAX_SEPARATION_WORK, token);
    }
}
