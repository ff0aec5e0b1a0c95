package life.format.rule;

import life.core.error.RefusalException;
import life.text.Counts;

/** Counts the memory and the time that compiling one table takes, and refuses the table at either limit. */
final class ExpansionBudget {

    /** The limit on memory, in entries of 4 bytes. */
    static final int MAX_ENTRIES = 25_000_000;

    /** About how many entries the objects round an array take, as the key of a map. */
    static final int KEY_ENTRIES = 24;

    /** About how many steps it takes to look up a candidate. */
    static final int LOOKUP_STEPS = 30;

    /** The limit on time. One step tests one input of a candidate against a state. */
    private static final long MAX_STEPS = 40_000_000;

    private long entries;
    private long steps;

    void spendEntries(int more) {
        entries += more;
        if (entries > MAX_ENTRIES) {
            throw pastTheLimit(MAX_ENTRIES / 250_000 + " MB");
        }
    }

    void spendSteps(long more) {
        steps += more;
        if (steps > MAX_STEPS) {
            throw pastTheLimit(Counts.grouped(MAX_STEPS) + " steps");
        }
    }

    private static RefusalException pastTheLimit(String limit) {
        return new RefusalException("the table expands past the limit of " + limit);
    }
}
