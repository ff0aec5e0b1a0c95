package life.engine;

import life.core.Board;
import life.core.Edges;
import life.core.Moment;

/** Steps with {@link life.core.Board#next()}. It runs any automaton, slowly. */
final class DefinitionEngine implements MeteredEngine {

    private Moment now = new Moment(Board.empty(Edges.INFINITE), 0);
    private long work;

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        now = start;
        Stepper stepper = (generation, limit) -> {
            work += 20_000 * (1 + now.board().populationAsLong());
            now = now.next();
            return 1;
        };
        Stepper.run(
                start.generation(),
                Advances.target(start, generations),
                watcher,
                stepper,
                () -> now.board().living().population());
        return now;
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public void dropCaches() {}
}
