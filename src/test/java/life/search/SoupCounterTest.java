package life.search;

import static org.assertj.core.api.Assertions.assertThat;

import life.concurrent.CancellationToken;
import life.core.rule.Rule;
import life.library.soup.Symmetry;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;
import life.search.arena.ArenaCensus;
import life.search.arena.ArenaCensus.SoupFate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the arena with the full census, soup by soup: the objects, their names and the settling generation. */
class SoupCounterTest {

    private static final SoupSeries LIFE = new SoupSeries(Rule.LIFE, Symmetry.C1, "k_openA");
    private static final ArenaCensus LIFE_ARENA = arenaFor(Rule.LIFE);

    @ParameterizedTest
    @EnumSource
    void inEverySymmetry(Symmetry symmetry) {
        assertArenaAgreesWithCensus(new SoupSeries(Rule.LIFE, symmetry, "test"), LIFE_ARENA, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "B36/S23, 1",
        "B3678/S34678, 3",
        "B36/S125, 5",
        "B2-a/S12, 0",
        "B3/S2-i34q, 3",
        "B2/S34H, 3",
        "B2/S013V, 5",
        "B0123478/S01234678, 2",
        "B01245/S0125, 3"
    })
    void inOtherRules(String name, int lastSoup) {
        SoupSeries series = new SoupSeries(Rule.parse(name), Symmetry.C1, "test");
        ArenaCensus arena = arenaFor(series.rule());
        for (int soup = 0; soup <= lastSoup; soup++) {
            assertArenaAgreesWithCensus(series, arena, soup);
        }
    }

    /** In order: an MWSS, a pulsar, two gliders that share a neighbour, and a soup that apgluxe miscounts. */
    @ParameterizedTest
    @ValueSource(longs = {674, 1313, 31781, 12918})
    void inSoupsThatNeedCare(long soup) {
        assertArenaAgreesWithCensus(LIFE, LIFE_ARENA, soup);
    }

    @Test
    void aLifespanIsExactFromTheMinimumUpAndLeftOutBelowIt() {
        assertThat(count(LIFE, LIFE_ARENA, 15, 1866).longest()).containsExactly(new Lifespan(15, 1866));
        assertThat(count(LIFE, LIFE_ARENA, 15, 1867).longest()).isEmpty();
        assertThat(count(LIFE, LIFE_ARENA, 16, 176).longest()).containsExactly(new Lifespan(16, 176));
        assertThat(count(LIFE, LIFE_ARENA, 16, 177).longest()).isEmpty();
    }

    @Test
    void aSoupThatGrowsAddsOnlyWhatGrows() {
        assertThat(count(LIFE, LIFE_ARENA, 58279, 0).objects())
                .extracting(Find::apgcode)
                .containsExactly("yl144_1_16_afb5f3db909e60548f086e22ee3353ac");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B2/S", "B1357/S1357", "B34/S34"})
    void aSoupThatExplodesIsUnsettled(String name) {
        SoupSeries series = new SoupSeries(Rule.parse(name), Symmetry.D8_1, "test");
        SearchResult result = count(series, arenaFor(series.rule()), 1, 0);
        assertThat(result.unsettled()).containsExactly(1L);
        assertThat(result.objects()).isEmpty();
    }

    private static void assertArenaAgreesWithCensus(SoupSeries series, ArenaCensus arena, long soup) {
        assertThat(arena.run(series.soup(soup))).as("%s", series.soup(soup)).isEqualTo(SoupFate.SETTLED);
        Tally full = new Tally();
        new SoupCounter(series, arena, CancellationToken.never()).countInFull(soup, full);
        assertThat(count(series, arena, soup, 0)).isEqualTo(full.toResult(series));
    }

    private static SearchResult count(SoupSeries series, ArenaCensus arena, long soup, long minLifespan) {
        Tally tally = new Tally();
        new SoupCounter(series, arena, CancellationToken.never()).count(soup, minLifespan, tally);
        return tally.toResult(series);
    }

    private static ArenaCensus arenaFor(Rule rule) {
        return new ArenaCensus.Factory(rule).create(CancellationToken.never());
    }
}
