package life.engine.hash.leaf;

import life.core.rule.Rule;

/**
 * The base case for a two-state rule: up to 8 generations of one {@link Strip}. Under a rule with B0, the stored cells
 * may follow one rule at even generations and another at odd ones.
 */
final class TwoStateBaseCase implements BaseCase {

    private final StripKernel even;
    private final StripKernel odd;
    private final long[] strip = new long[Strip.WORDS];

    TwoStateBaseCase(Rule rule) {
        this.even = StripKernel.of(rule.against(rule.backgroundAt(0)));
        this.odd = rule.flashes() ? StripKernel.of(rule.against(rule.backgroundAt(1))) : even;
    }

    @Override
    public LeafFormat format() {
        return new BitLeafFormat(1, 1);
    }

    @Override
    public void run(long[] leaves, int at, int generations, boolean fromOdd) {
        Strip.load(strip, leaves, at, BitLeafFormat.WORDS_PER_PLANE);
        for (int done = 0; done < generations; done++) {
            (fromOdd == (done % 2 == 0) ? odd : even).step(strip, Strip.WORDS - 1 - done);
        }
        Strip.storeCentre(strip, generations, leaves, at);
    }
}
