package life.core;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A two-state rule: for each of the 512 neighbourhoods, whether its centre is alive in the next generation. */
public final class Rule implements Automaton {

    /** Conway's Game of Life, B3/S23. */
    public static final Rule LIFE = of(cells ->
            Cell.prognosis(cells.isCentreAlive(), cells.liveNeighbours()).isAlive());

    private final BitSet table = new BitSet(MooreNeighbourhood.COUNT);
    private final int mostNeighboursSurvived;

    private Rule(Predicate<MooreNeighbourhood> givesLife) {
        int most = 0;
        for (int bits = 0; bits < MooreNeighbourhood.COUNT; bits++) {
            MooreNeighbourhood cells = new MooreNeighbourhood(bits);
            if (givesLife.test(cells)) {
                table.set(bits);
                most = Math.max(most, cells.isCentreAlive() ? cells.liveNeighbours() : 0);
            }
        }
        mostNeighboursSurvived = most;
    }

    /** The rule under which a cell is alive next exactly when its neighbourhood passes the test. */
    public static Rule of(Predicate<MooreNeighbourhood> givesLife) {
        return new Rule(givesLife);
    }

    /**
     * Reads a rule without a grid suffix: B/S or S/B, with Hensel letters or a final V or H; MAP; or a common name.
     *
     * @throws IllegalArgumentException with a message for the user that names the rule and says why it is refused
     */
    public static Rule parse(String text) {
        return RuleNotation.parse(text);
    }

    public boolean givesLife(MooreNeighbourhood neighbourhood) {
        return table.get(neighbourhood.bits());
    }

    @Override
    public int states() {
        return 2;
    }

    @Override
    public int nextState(Neighbours cells) {
        MooreNeighbourhood live = MooreNeighbourhood.of(cells, state -> state != 0);
        return Cell.prognosis(this, live).isAlive() ? 1 : 0;
    }

    @Override
    public Optional<Rule> baseRule() {
        return Optional.of(this);
    }

    @Override
    public boolean isHexagonal() {
        return !dependsOn(1, -1) && !dependsOn(-1, 1) && dependsOn(-1, -1) && dependsOn(1, 1);
    }

    /** Whether the cell at this offset, -1 to 1 each way, ever affects the centre's next state. */
    private boolean dependsOn(int dx, int dy) {
        int bit = MooreNeighbourhood.bitAt(dx, dy);
        return IntStream.range(0, MooreNeighbourhood.COUNT).anyMatch(bits -> table.get(bits) != table.get(bits ^ bit));
    }

    /** Whether the number of live neighbours is all that matters, as in Life. */
    public boolean isLifeLike() {
        return NeighbourhoodType.MOORE.format(this).isPresent();
    }

    /** Whether the background is alive at a generation: always with B0 and S8, and at odd generations with B0 alone. */
    @Override
    public boolean backgroundAt(long generation) {
        return backgroundAfter(false) && (backgroundAfter(true) || generation % 2 != 0);
    }

    /**
     * The rule that the stored cells follow for one generation, given the background's state. Stored cells are those
     * that differ from the background, so the result never has B0.
     */
    @Override
    public Rule against(boolean backgroundAlive) {
        boolean nextBackground = backgroundAfter(backgroundAlive);
        if (!backgroundAlive && !nextBackground) {
            return this;
        }
        return of(cells -> givesLife(backgroundAlive ? cells.inverted() : cells) != nextBackground);
    }

    private boolean backgroundAfter(boolean backgroundAlive) {
        return table.get(backgroundAlive ? MooreNeighbourhood.COUNT - 1 : 0);
    }

    int mostNeighboursSurvived() {
        return mostNeighboursSurvived;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && table.equals(rule.table);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    /** The canonical B/S spelling, or MAP for a rule that has none. */
    @Override
    public String toString() {
        return RuleNotation.format(this);
    }
}
