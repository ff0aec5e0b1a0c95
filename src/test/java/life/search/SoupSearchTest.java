package life.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import life.concurrent.CancellationToken;
import life.core.rule.Rule;
import life.library.soup.Symmetry;
import life.search.SearchResult.Find;
import org.junit.jupiter.api.Test;

class SoupSearchTest {

    private static final SearchResult EMPTY = SearchResult.empty(new SoupSeries(Rule.LIFE, Symmetry.C1, "k_openA"));
    private static final SearchResult WHOLE = search(EMPTY, 0, 199, 1);

    @Test
    void theResultDoesNotDependOnTheThreads() {
        assertThat(WHOLE.soups()).isEqualTo(200);
        assertThat(WHOLE.longest()).hasSize(10);
        assertThat(search(EMPTY, 0, 199, 3)).isEqualTo(WHOLE);
    }

    @Test
    void theResultDoesNotDependOnHowTheRangeIsSplit() {
        SearchResult merged = SearchResult.merge(List.of(
                Map.entry("late", search(EMPTY, 120, 199, 1)),
                Map.entry("early", search(EMPTY, 0, 0, 1)),
                Map.entry("middle", search(EMPTY, 1, 119, 2))));
        assertThat(merged).isEqualTo(WHOLE);
    }

    @Test
    void aSearchFillsTheGapsOfTheResultThatItStartsFrom() {
        SearchResult withGaps = search(search(EMPTY, 20, 49, 1), 100, 150, 1);
        assertThat(withGaps.ranges()).containsExactly(new SoupRange(20, 49), new SoupRange(100, 150));
        assertThat(search(withGaps, 0, 199, 2)).isEqualTo(WHOLE);
    }

    @Test
    void pausingInTheMiddleOfASoupLosesAndRepeatsNothing() {
        SoupSearch search = new SoupSearch(EMPTY, new SoupRange(0, 199));
        int pauses = 0;
        for (int polls = 300; search.remaining() > 0; polls += 300, pauses++) {
            AtomicInteger left = new AtomicInteger(polls);
            search.start(2, () -> left.decrementAndGet() < 0).join();
        }
        assertThat(pauses).isGreaterThan(1);
        assertThat(search.result()).isEqualTo(WHOLE);
    }

    @Test
    void aRunningSearchCannotBeStartedAgain() {
        SoupSearch search = new SoupSearch(EMPTY, SoupRange.from(0));
        AtomicBoolean paused = new AtomicBoolean();
        CompletableFuture<Void> running = search.start(1, paused::get);
        assertThatIllegalStateException().isThrownBy(() -> search.start(1, paused::get));
        paused.set(true);
        running.join();
    }

    @Test
    void anObjectIsRareIfAThousandSoupsLackedIt() {
        SearchResult few = search(EMPTY, 0, 0, 1);
        SearchResult many =
                new SearchResult(few.series(), List.of(new SoupRange(0, 999)), few.objects(), List.of(), List.of());
        assertThat(WHOLE.rareFindsSince(few)).isEmpty();
        assertThat(WHOLE.rareFindsSince(many))
                .extracting(Find::name)
                .contains("Middleweight spaceship")
                .doesNotContain("Block");
    }

    private static SearchResult search(SearchResult start, long first, long last, int threads) {
        SoupSearch search = new SoupSearch(start, new SoupRange(first, last));
        search.start(threads, CancellationToken.never()).join();
        return search.result();
    }
}
