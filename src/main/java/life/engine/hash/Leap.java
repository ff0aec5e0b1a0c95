package life.engine.hash;

/**
 * An advance by a power of two.
 *
 * @param exponent the leap is 2 to this power generations long
 * @param fromOdd whether it starts at an odd generation under a rule to which that matters; it is then one long
 */
record Leap(int exponent, boolean fromOdd) {

    /** The level whose futures are this leap away. Nodes of higher levels could leap further. */
    int level() {
        return exponent + 2;
    }

    /** A number for each different leap. */
    int key() {
        return 2 * exponent + (fromOdd ? 1 : 0);
    }
}
