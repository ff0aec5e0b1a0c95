package life.engine.hash;

/**
 * An advance by a power of two.
 *
 * @param exponent the step is 2 to this power generations long
 * @param fromOdd whether it starts at an odd generation under a rule to which that matters; it is then one long
 */
record Step(int exponent, boolean fromOdd) {

    /** The level whose results are this step away. Nodes of higher levels could step further. */
    int level() {
        return exponent + 2;
    }

    /** A number for each different step. */
    int key() {
        return 2 * exponent + (fromOdd ? 1 : 0);
    }
}
