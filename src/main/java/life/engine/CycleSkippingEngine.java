package life.engine;

import life.core.Moment;

/**
 * Watches another engine for a board that comes again, as every finite one must, and then skips whole cycles. This is
 * Brent's method on every {@link #STRIDE}th generation: each is compared with an anchor that is moved up at doubling
 * distances.
 */
final class CycleSkippingEngine implements Engine {

    /** Long enough that comparing costs little, and a multiple of the periods that ash usually has. */
    private static final long STRIDE = 960;

    private final Engine engine;

    CycleSkippingEngine(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Moment advance(Moment start, long generations, Watcher watcher) {
        long target = Target.of(start, generations);
        Moment anchor = start;
        Moment now = start;
        long reach = STRIDE;
        while (watcher.sampleInterval() <= 0 && target - now.generation() >= 2 * STRIDE) {
            now = engine.advance(now, STRIDE, watcher);
            long distance = now.generation() - anchor.generation();
            if (watcher.isCancelled()) {
                return now;
            }
            if (now.board().equals(anchor.board())) {
                now = new Moment(now.board(), target - (target - now.generation()) % distance);
                break;
            }
            if (distance == reach) {
                anchor = now;
                reach *= 2;
            }
        }
        return engine.advance(now, target - now.generation(), watcher);
    }
}
