package life.engine.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.engine.RandomAutomata;
import life.engine.hash.leaf.BaseCase;
import life.library.Library;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeGridTest {

    private static final Step STEP = new Step(6, false);

    private NodeStore store;
    private QuadtreeConverter converter;
    private RootNode root;
    private @Nullable NodeGrid collectedGrid;
    private int collections;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
    void followsTheDefinitionUnderEveryFamily(int family) {
        Random random = new Random(family);
        assertEveryLevelFollowsTheDefinition(RandomAutomata.of(family, random), random);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B2/S", "B026/S1", "B3/S"})
    void followsTheDefinitionUnderTwoStates(String rule) {
        assertEveryLevelFollowsTheDefinition(Rule.parse(rule), new Random(1));
    }

    @Test
    void survivesGarbageCollections() {
        Board soup = RandomAutomata.withSoup(Board.empty(Edges.INFINITE), new Box(-70, -3, 150, 90), new Random(2));
        load(soup);
        collectedGrid = new NodeGrid(root, store).split().split().split();

        assertAdvances(collectedGrid, new Step(8, false), soup);
        assertThat(collections).isGreaterThan(2);
    }

    @Test
    void stopsEarlyOnceItHasDoubledInSize() {
        Board seeds = Board.fromPicture("OO\nOO").withAutomaton(Rule.parse("B2/S"));
        load(seeds);
        NodeGrid grid = new NodeGrid(root, store).split().split();

        assertThat(assertAdvances(grid, new Step(40, false), seeds)).isLessThan(200);
    }

    @Test
    void isSelectedWhileTheLargeSquaresAreNewAndNotOnceTheyRepeat() {
        load(Board.empty(Edges.INFINITE)
                .pasted(named("Pentadecathlon"), 0, 0)
                .pasted(named("Pulsar"), 30, 0)
                .pasted(named("Twin bees shuttle"), 0, 30));
        GridSelector selector = new GridSelector(store);
        Step step = new Step(10, false);
        root = root.after(step, store);
        assertThat(selector.select(root, step, step.generations())).isNotNull();

        for (int i = 0; i < 15 * 23; i++) {
            root = root.after(step, store);
        }
        selector.select(root, step, step.generations());
        root = root.after(step, store);
        assertThat(selector.select(root, step, step.generations())).isNull();
    }

    private void assertEveryLevelFollowsTheDefinition(Automaton automaton, Random random) {
        Box box = new Box(random.nextInt(-300, 300), random.nextInt(-300, 300), 20, 11);
        Board soup = RandomAutomata.withSoup(Board.empty(Edges.INFINITE).withAutomaton(automaton), box, random);
        load(soup);
        int levels = 0;
        for (NodeGrid grid = new NodeGrid(root, store); grid != null; grid = grid.split()) {
            if (grid.squareLevel() < STEP.level()) {
                assertAdvances(atLevel(grid.squareLevel()), STEP, soup);
                levels++;
            }
        }
        assertThat(levels).isGreaterThanOrEqualTo(3);
    }

    private NodeGrid atLevel(int squareLevel) {
        NodeGrid grid = new NodeGrid(root, store);
        while (grid.squareLevel() > squareLevel) {
            grid = grid.split();
        }
        return grid;
    }

    /** Returns the generations that the grid advanced. */
    private long assertAdvances(NodeGrid grid, Step step, Board start) {
        long generations = grid.advance(step);
        Moment expected = new Moment(start, 0);
        while (expected.generation() < generations) {
            expected = expected.next();
        }
        assertThat(generations).isBetween(2L, step.generations());
        assertThat(converter.toBoard(grid.toRoot(), start)).isEqualTo(expected.board());
        return generations;
    }

    private void load(Board board) {
        store = new NodeStore(BaseCase.of(board.automaton()), new Safepoint(this::collect));
        converter = new QuadtreeConverter(store);
        root = converter.toRoot(board);
    }

    private void collect() {
        if (collectedGrid != null) {
            GarbageCollector collector = new GarbageCollector(store, collectedGrid);
            collector.mark(root, collections++ % 2 == 0);
            converter.clear();
            root = collector.compact(root);
        }
    }

    private static Board named(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }
}
