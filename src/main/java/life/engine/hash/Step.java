package life.engine.hash;

/**
 * An advance by a power of two.
 *
 * @param exponent the step is 2<sup>exponent</sup> generations
 * @param fromOdd whether it starts at an odd generation of a rule with a flashing background; the exponent is then 0
 */
record Step(int exponent, boolean fromOdd) {

    long generations() {
        return 1L << exponent;
    }

    /** The level whose full result is exactly this step ahead. For higher levels it is a short step. */
    int level() {
        return exponent + 2;
    }

    /** A number that identifies the step in the table of short steps. */
    int key() {
        return 2 * exponent + (fromOdd ? 1 : 0);
    }
}
