package life.engine.hash.leaf;

import life.core.rule.GenerationsRule;

/** The base case for Generations: the base rule runs on the cells in state 1, and the planes count up in binary. */
final class GenerationsBaseCase extends BitSlicedBaseCase {

    private final StripKernel kernel;
    private final int lastState;
    private final long[] lives = new long[Strip.WORDS];

    GenerationsBaseCase(GenerationsRule rule) {
        super(BitLeafFormat.of(rule));
        this.kernel = StripKernel.of(rule.base());
        this.lastState = rule.states() - 1;
    }

    @Override
    void step(long[][] strips, int count) {
        for (int i = 0; i <= count; i++) {
            long alive = strips[0][i];
            for (int plane = 1; plane < strips.length; plane++) {
                alive &= ~strips[plane][i];
            }
            lives[i] = alive;
        }
        kernel.step(lives, count);
        for (int i = 0; i < count; i++) {
            age(strips, i);
        }
    }

    /** Adds 1 to the state of each cell that is not empty, modulo the number of states. Cells that live get state 1. */
    private void age(long[][] strips, int index) {
        long lowest = aligned(strips[0], index);
        long dying = 0;
        long last = (lastState & 1) != 0 ? lowest : -1;
        for (int plane = 1; plane < strips.length; plane++) {
            long bits = aligned(strips[plane], index);
            dying |= bits;
            last &= (lastState >> plane & 1) != 0 ? bits : -1;
        }
        long alive = lives[index] & ~dying;
        long carry = lowest;
        for (int plane = 1; plane < strips.length; plane++) {
            long bits = aligned(strips[plane], index);
            strips[plane][index] = (bits ^ carry) & ~(alive | last);
            carry &= bits;
        }
        strips[0][index] = alive | (dying & ~lowest & ~last);
    }
}
