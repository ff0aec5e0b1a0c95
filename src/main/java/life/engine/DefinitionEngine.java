package life.engine;

import life.core.Moment;

/** Steps with {@link life.core.Board#next()}. It runs any automaton, slowly. */
final class DefinitionEngine implements Engine {

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = Advances.target(start, generations);
        Moment now = start;
        while (now.generation() < target && !watcher.isCancelled()) {
            long toSample = Advances.toNextSample(now.generation() - start.generation(), watcher.sampleInterval());
            now = now.next();
            if (toSample == 1) {
                watcher.sampled(now.generation(), now.board().living().population());
            }
            watcher.reached(now.generation());
        }
        return now;
    }
}
