package life.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.analysis.settle.EngineCursor;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.engine.Engine;

/**
 * One period of a gun. The whole board never repeats, but a cropped area does once the stream has crossed its edge. As
 * it only compares boards, the search also finds the loop of an oscillator with more than two states.
 *
 * @param start a moment from which the area repeats
 */
record GunLoop(Moment start, int period, Box area) {

    private static final int MAX_GENERATIONS = 3 * Animation.MAX_LOOP_FRAMES;

    /** In cell-generations, so that the search on a large pattern ends promptly. */
    private static final long MAX_WORK = 5_000_000;

    /** A repeat counts only if it still holds this many generations later, when something may have come into the area. */
    private static final int CONFIRMING_GENERATIONS = 120;

    /** How many cells of the stream are shown beyond the gun. */
    private static final int STREAM_LENGTH = 14;

    private static final int MARGIN = 2;

    /** The loop of the area, or if none is given, of the gun and the start of its stream. */
    static Optional<GunLoop> find(Moment moment, Optional<Box> area, Engine engine, CancellationToken token) {
        if (moment.board().populationAsLong() > MAX_WORK / CONFIRMING_GENERATIONS) {
            return Optional.empty();
        }
        Optional<Box> window = area.or(() -> withoutStreams(moment, engine, token)
                .bounds()
                .map(gun -> grown(gun, STREAM_LENGTH))
                .flatMap(moment.board().edges().box()::intersection));
        Optional<GunLoop> loop = window.flatMap(box -> firstRepeat(moment, box, engine, token))
                .filter(found -> found.period > 1 && found.period <= Animation.MAX_LOOP_FRAMES)
                .filter(found -> found.keepsRepeating(engine, token) && found.skipsNoEvent(moment, engine, token));
        return area.isPresent() ? loop : loop.flatMap(found -> found.trimmed(engine, token));
    }

    /** Removes the cells that keep moving at c/4 diagonally or c/2 orthogonally, as nearly all streams do. */
    private static Board withoutStreams(Moment moment, Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, moment);
        Board soon = cursor.runTo(moment.generation() + 28, token).board();
        Board later = cursor.runTo(moment.generation() + 68, token).board();
        Board rest = moment.board();
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                int generationsPerCell = dx * dy == 0 ? 2 : 4;
                long near = 28 / generationsPerCell;
                long far = 68 / generationsPerCell;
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

    private static Optional<GunLoop> firstRepeat(Moment moment, Box area, Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, moment);
        Map<Board, Integer> firstSeen = new HashMap<>();
        long work = 0;
        for (int elapsed = 0; elapsed <= MAX_GENERATIONS && work <= MAX_WORK; elapsed++) {
            Moment now = cursor.runTo(moment.generation() + elapsed, token);
            Integer earlier = firstSeen.putIfAbsent(now.board().cropped(area), elapsed);
            if (earlier != null) {
                return Optional.of(new GunLoop(now, elapsed - earlier, area));
            }
            work += now.board().populationAsLong();
        }
        return Optional.empty();
    }

    private boolean keepsRepeating(Engine engine, CancellationToken token) {
        long periods = CONFIRMING_GENERATIONS / period + 1L;
        return shownAfter(start, periods * period, engine, token)
                .equals(start.board().cropped(area));
    }

    /**
     * Whether running ahead has only added cells, as a growing stream does. Otherwise the loop would show no more than
     * the ash of a methuselah, or the trail of a puffer.
     */
    private boolean skipsNoEvent(Moment original, Engine engine, CancellationToken token) {
        long toSamePhase = (start.generation() - original.generation()) % period;
        Board early = shownAfter(original, toSamePhase + period, engine, token);
        return start.board().intersection(early).hasSameCells(early);
    }

    /** This loop with its empty sides cut off, unless it hides cells that no stream leads to. */
    private Optional<GunLoop> trimmed(Engine engine, CancellationToken token) {
        EngineCursor cursor = new EngineCursor(engine, start);
        List<Box> boxes = new ArrayList<>();
        for (int phase = 0; phase < period; phase++) {
            Board board = cursor.runTo(start.generation() + phase, token).board();
            board.cropped(area).bounds().ifPresent(boxes::add);
        }
        return boxes.stream()
                .reduce(Box::union)
                .map(live -> grown(live, MARGIN))
                .filter(wanted ->
                        !area.contains(wanted) || start.board().erased(area).isEmpty())
                .flatMap(area::intersection)
                .map(box -> new GunLoop(start, period, box));
    }

    private Board shownAfter(Moment moment, long generations, Engine engine, CancellationToken token) {
        return new EngineCursor(engine, moment)
                .runTo(moment.generation() + generations, token)
                .board()
                .cropped(area);
    }

    private static Box grown(Box box, int cells) {
        return box.translated(-cells, -cells).union(box.translated(cells, cells));
    }
}
