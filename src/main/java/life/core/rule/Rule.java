package life.core.rule;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Cell;
import life.core.MooreNeighbourhood;
import life.core.Orientation;
import life.core.rule.Automaton.Neighbours;
import org.jspecify.annotations.Nullable;

/** A two-state rule: for each of the 512 neighbourhoods, whether its centre is alive in the next generation. */
public final class Rule implements Automaton {

    /** Conway's Game of Life, B3/S23. */
    public static final Rule LIFE = of(cells ->
            Cell.prognosis(cells.isCentreAlive(), cells.liveNeighbours()).isAlive());

    private final BitSet table = new BitSet(MooreNeighbourhood.COUNT);
    private final NeighbourhoodType neighbourhood;
    private final @Nullable String typedMap;
    private final int mostNeighboursSurvived;

    /** {@code typedMap} is the {@linkplain #spelling spelling} of a MAP that is part of a rule with more states, or else null. */
    Rule(NeighbourhoodType neighbourhood, Predicate<MooreNeighbourhood> givesLife, @Nullable String typedMap) {
        this.neighbourhood = neighbourhood;
        this.typedMap = typedMap;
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

    /**
     * The rule under which a cell is alive next exactly when its neighbourhood passes the test. Its {@link
     * #neighbourhood} is the first in which it can be written as B/S, or else Moore's.
     */
    public static Rule of(Predicate<MooreNeighbourhood> givesLife) {
        for (NeighbourhoodType type : NeighbourhoodType.values()) {
            if (type.format(givesLife).isPresent()) {
                return of(type, givesLife);
            }
        }
        return of(NeighbourhoodType.MOORE, givesLife);
    }

    /** Like {@link #of(Predicate)}, for a test that looks only at the centre and at these neighbours. */
    public static Rule of(NeighbourhoodType neighbourhood, Predicate<MooreNeighbourhood> givesLife) {
        return new Rule(neighbourhood, givesLife, null);
    }

    /**
     * Reads a rule without a grid suffix: B/S or S/B, with Hensel letters or a final V or H; MAP; or a common name.
     *
     * @throws IllegalArgumentException with a message for the user that says why it is refused, and does not quote it
     */
    public static Rule parse(String text) {
        return RuleNotation.parse(text);
    }

    /** Whether the centre is alive in the next generation. */
    public boolean givesLife(MooreNeighbourhood cells) {
        return table.get(cells.bits());
    }

    /** Whether the centre is alive in the next generation, if the states that pass the test count as alive. */
    boolean givesLife(Neighbours cells, IntPredicate countsAsAlive) {
        return givesLife(MooreNeighbourhood.where((dx, dy) -> countsAsAlive.test(cells.stateAt(dx, dy))));
    }

    /** The cells that are beside a cell. A History rule's walls, for example, affect only those. */
    public NeighbourhoodType neighbourhood() {
        return neighbourhood;
    }

    @Override
    public int states() {
        return 2;
    }

    @Override
    public int nextState(Neighbours cells) {
        return givesLife(cells, state -> state != 0) ? 1 : 0;
    }

    @Override
    public Optional<Rule> baseRule() {
        return Optional.of(typedMap == null ? this : of(this::givesLife));
    }

    @Override
    public boolean isHexagonal() {
        return neighbourhood == NeighbourhoodType.HEXAGONAL
                || (!dependsOn(1, -1) && !dependsOn(-1, 1) && dependsOn(-1, -1) && dependsOn(1, 1));
    }

    /** Whether the cell at this offset, -1 to 1 each way, ever affects the centre's next state. */
    private boolean dependsOn(int dx, int dy) {
        int bit = MooreNeighbourhood.where((x, y) -> x == dx && y == dy).bits();
        return IntStream.range(0, MooreNeighbourhood.COUNT).anyMatch(bits -> table.get(bits) != table.get(bits ^ bit));
    }

    /** Whether a pattern that is rotated or reflected in this way evolves as it did before. */
    public boolean hasSymmetry(Orientation orientation) {
        return equals(LIFE)
                || MooreNeighbourhood.all()
                        .allMatch(cells -> givesLife(cells) == givesLife(cells.oriented(orientation)));
    }

    /** Whether every rotation and reflection of a pattern evolves as the pattern does. */
    public boolean isIsotropic() {
        return Stream.of(Orientation.values()).allMatch(this::hasSymmetry);
    }

    /** Whether the number of live neighbours is all that matters, as in Life. */
    public boolean isLifeLike() {
        return NeighbourhoodType.MOORE.format(this::givesLife).isPresent();
    }

    /** Whether the background is alive at a generation: always with B0 and S8, and at odd generations with B0 alone. */
    @Override
    public boolean backgroundAt(long generation) {
        return backgroundAfter(false) && (backgroundAfter(true) || generation % 2 != 0);
    }

    /**
     * {@inheritDoc} The result never has B0.
     */
    @Override
    public Rule against(boolean backgroundAlive) {
        boolean nextBackground = backgroundAfter(backgroundAlive);
        if (!backgroundAlive && !nextBackground) {
            return this;
        }
        return of(neighbourhood, cells -> givesLife(backgroundAlive ? cells.inverted() : cells) != nextBackground);
    }

    private boolean backgroundAfter(boolean backgroundAlive) {
        return table.get(backgroundAlive ? MooreNeighbourhood.COUNT - 1 : 0);
    }

    /** The most live neighbours with which a cell can survive. */
    public int mostNeighboursSurvived() {
        return mostNeighboursSurvived;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && neighbourhood == rule.neighbourhood && table.equals(rule.table);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    /**
     * How the rule is written within the name of a rule with more states. A MAP stays as it was typed there, because its
     * length gives the neighbourhood.
     */
    String spelling() {
        return typedMap != null ? typedMap : toString();
    }

    /** The spelling before a suffix such as History. */
    String prefix() {
        return spelling().equals("B3/S23") ? "Life" : spelling();
    }

    /** The canonical B/S spelling, or MAP for a rule that has none. */
    @Override
    public String toString() {
        return RuleNotation.format(this);
    }
}
