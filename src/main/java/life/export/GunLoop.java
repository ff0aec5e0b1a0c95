package life.export;

import java.util.Optional;
import life.analysis.simulation.AreaCycle;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;

/**
 * Chooses the area and the period in which a gun is animated. As it only compares boards, it also finds the loop of an
 * oscillator with more than two states.
 */
final class GunLoop {

    private static final int MAX_GENERATIONS = 3 * Animation.MAX_LOOP_FRAMES;

    /** A repeat counts only if it still holds this many generations later, when something may have come into the area. */
    private static final int CONFIRMING_GENERATIONS = 120;

    /** How many cells of the stream are shown beyond the gun. */
    private static final int STREAM_LENGTH = 14;

    private static final int MARGIN = 2;

    /** Cells count as a stream's if they have moved as a spaceship would after each of these numbers of generations. */
    private static final int SOON = 28;

    private static final int LATER = 68;

    private GunLoop() {}

    /** The loop of the area, or if none is given, of the gun and the start of its stream. */
    static Optional<AreaCycle> find(Moment moment, Optional<Box> area, Simulator simulator) {
        if (moment.board().populationAsLong() > AreaCycle.MAX_WORK / CONFIRMING_GENERATIONS) {
            return Optional.empty();
        }
        Optional<Box> window = area.or(() -> withoutStreams(moment, simulator)
                .bounds()
                .map(gun -> gun.grown(STREAM_LENGTH))
                .flatMap(moment.board().edges().box()::intersection));
        Optional<AreaCycle> loop = window.flatMap(box -> AreaCycle.find(moment, box, MAX_GENERATIONS, simulator))
                .filter(found -> found.period() > 1 && found.period() <= Animation.MAX_LOOP_FRAMES)
                .filter(found -> keepsRepeating(found, simulator) && hasOnlyGainedCells(found, moment, simulator));
        return area.isPresent() ? loop : loop.flatMap(found -> trimmed(found, simulator));
    }

    /** Removes the cells that keep moving at c/4 diagonally or c/2 orthogonally, as nearly all streams do. */
    private static Board withoutStreams(Moment moment, Simulator simulator) {
        Board soon = simulator.after(moment, SOON).board();
        Board later = simulator.after(moment, LATER).board();
        Board rest = moment.board();
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                int generationsPerCell = dx * dy == 0 ? 2 : 4;
                long near = SOON / generationsPerCell;
                long far = LATER / generationsPerCell;
                if (dx != 0 || dy != 0) {
                    rest = rest.minus(
                            movedBack(soon, dx * near, dy * near).intersection(movedBack(later, dx * far, dy * far)));
                }
            }
        }
        return rest;
    }

    private static Board movedBack(Board board, long dx, long dy) {
        return board.cleared().pasted(board, -dx, -dy);
    }

    private static boolean keepsRepeating(AreaCycle loop, Simulator simulator) {
        long periods = CONFIRMING_GENERATIONS / loop.period() + 1L;
        Board later = simulator.after(loop.start(), periods * loop.period()).board();
        return later.cropped(loop.area()).equals(loop.start().board().cropped(loop.area()));
    }

    /**
     * Whether the area has only gained cells between the original moment and the loop, as it does when a stream grows.
     * Otherwise the loop would skip the action, and show only the ash of a methuselah or the trail of a puffer.
     */
    private static boolean hasOnlyGainedCells(AreaCycle loop, Moment original, Simulator simulator) {
        long toSamePhase = (loop.start().generation() - original.generation()) % loop.period();
        Board early =
                simulator.after(original, toSamePhase + loop.period()).board().cropped(loop.area());
        return loop.start().board().intersection(early).hasSameCells(early);
    }

    /** The loop with its empty sides cut off. There is none if cells lie outside the area and no stream leads to them. */
    private static Optional<AreaCycle> trimmed(AreaCycle loop, Simulator simulator) {
        Box area = loop.area();
        return simulator
                .generationsFrom(loop.start())
                .limit(loop.period())
                .flatMap(phase -> phase.board().cropped(area).bounds().stream())
                .reduce(Box::union)
                .map(occupied -> occupied.grown(MARGIN))
                .filter(wanted -> !area.contains(wanted)
                        || loop.start().board().erased(area).isEmpty())
                .flatMap(area::intersection)
                .map(box -> new AreaCycle(loop.start(), loop.period(), box));
    }
}
