package life.engine.hash.leaf;

import life.core.MooreNeighbourhood;
import life.core.rule.Rule;

/** The kernel for any rule. It looks up two cells at a time by the 3 by 4 block round them, and skips empty space. */
final class LookupKernel implements StripKernel {

    private final byte[] pairs = new byte[1 << 12];

    LookupKernel(Rule rule) {
        for (int block = 0; block < pairs.length; block++) {
            pairs[block] = (byte) (westCell(rule, block) | westCell(rule, block >>> 1) << 1);
        }
    }

    @Override
    public void step(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            words[i] = next(words[i], words[i + 1]);
        }
    }

    private long next(long upper, long lower) {
        long middle = StripKernel.middle(upper, lower);
        long any = upper | middle | lower;
        long next = 0;
        for (long todo = (any | any >>> 1 | any >>> 2 | any >>> 3) & 0x5555555555555555L; todo != 0; todo &= todo - 1) {
            int x = Long.numberOfTrailingZeros(todo);
            int block = (int) ((upper >>> x & 15) | (middle >>> x & 15) << 4 | (lower >>> x & 15) << 8);
            next |= (long) pairs[block] << x;
        }
        return next;
    }

    /** The next state, 0 or 1, of the cell at the centre of the block's first three columns. */
    private static int westCell(Rule rule, int block) {
        int inReadingOrder = (block & 7) | (block >>> 4 & 7) << 3 | (block >>> 8 & 7) << 6;
        return rule.givesLife(new MooreNeighbourhood(Integer.reverse(inReadingOrder) >>> 23)) ? 1 : 0;
    }
}
