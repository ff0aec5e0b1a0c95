package life.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Moment;
import life.core.tools.BoardMemory;
import org.junit.jupiter.api.Test;

class RewindCacheTest {
    @Test
    void keepsBoardsFromTheWholeRunWithinItsBudget() {
        Moment start = new Moment(Board.fromPicture(".O.\n..O\nOOO"), 0);
        History history = History.from(List.of(start));
        RewindCache cache = new RewindCache(20_000);
        Stream.iterate(start, Moment::next).limit(1000).forEach(moment -> cache.add(moment, history));

        List<Moment> kept = LongStream.range(0, 1000)
                .mapToObj(generation -> cache.latestBetween(start, generation))
                .distinct()
                .toList();
        long bytes = IntStream.range(1, kept.size())
                .mapToLong(i -> BoardMemory.bytesBeyond(
                        kept.get(i).board(), kept.get(i - 1).board()))
                .sum();
        assertThat(bytes).isBetween(5000L, 20_000L);
        assertThat(cache.latestBetween(start, 500).generation()).isBetween(300L, 500L);
    }
}
