package life.find;

import java.util.Optional;
import life.analysis.Analysis;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.text.Counts;

/** Finds what an eater would have to eat. */
public final class IncomingObject {
    private static final int LONGEST_APPROACH = 2000;

    private IncomingObject() {}

    /**
     * The first object to bring a cell to life within two cells of an area, alone, at the generation when it does. Until
     * then, nothing in the area could have affected it. A thread interrupt cancels the search.
     *
     * @throws RefusalException if nothing comes within 2,000 generations
     */
    public static Moment entering(Box area, Moment start) {
        Engine engine = Engine.automatic(MemoryBudget.ofHeap().analysisBytes());
        Simulator simulator = new Simulator(engine, CancellationToken.threadInterrupt());
        Box near = area.grown(2);
        Problem.requireSize((double) near.width() * (double) near.height());
        Board before = start.board().living().cropped(near);
        Moment now = start;
        for (int waited = 0; waited < LONGEST_APPROACH; waited++) {
            now = simulator.after(now, 1);
            Optional<Point> entry = now.board()
                    .living()
                    .cropped(near)
                    .minus(before)
                    .occupiedCells()
                    .findFirst();
            if (entry.isPresent()) {
                return now.with(new Analysis(engine)
                        .objectAt(now.board(), entry.get())
                        .orElseThrow()
                        .cells());
            }
        }
        throw new RefusalException("nothing comes into the area within " + Counts.of(LONGEST_APPROACH, "generation"));
    }
}
