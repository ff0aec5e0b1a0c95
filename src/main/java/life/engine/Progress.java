package life.engine;

/** How far an engine came in how long. */
record Progress(double generations, long nanos) {

    static final Progress NONE = new Progress(0, 0);

    /** Advances in a nanosecond. */
    double rate() {
        return generations / Math.max(1, nanos);
    }

    Progress plus(Progress other) {
        return new Progress(generations + other.generations, nanos + other.nanos);
    }

    Progress minus(Progress other) {
        return new Progress(generations - other.generations, nanos - other.nanos);
    }

    /** The same rate with half the weight, so that what comes later counts for more. */
    Progress halved() {
        return new Progress(generations / 2, nanos / 2);
    }
}
