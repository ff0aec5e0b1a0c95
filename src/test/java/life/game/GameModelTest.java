package life.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Edges;
import life.core.Moment;
import life.core.rule.Rule;
import life.core.tools.RandomFill;
import life.format.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Random sequences of commands, against a model that keeps nothing but the edited boards and replays all else. */
class GameModelTest {

    private static final List<Rule> RULES = List.of(Rule.LIFE, Rule.parse("B36/S23"), Rule.parse("B03/S23"));

    enum Verb {
        ADVANCE,
        GO_TO,
        BACK,
        RESET,
        DRAW,
        RESIZE,
        RULE,
        RANDOM,
        UNDO,
        REDO
    }

    record Command(Verb verb, int number) {}

    private record Model(NavigableMap<Long, Moment> runStarts, long generation) {

        static Model of(Board board) {
            return new Model(new TreeMap<>(), 0).seeded(board);
        }

        Moment now() {
            Moment moment = runStarts.floorEntry(generation).getValue();
            while (moment.generation() < generation) {
                moment = moment.next();
            }
            return moment;
        }

        Model at(long other) {
            return new Model(runStarts, Math.max(0, other));
        }

        Model seeded(Board board) {
            NavigableMap<Long, Moment> kept = new TreeMap<>(runStarts.headMap(generation));
            kept.put(generation, new Moment(board, generation));
            return new Model(kept, generation);
        }
    }

    private final Deque<Model> past = new ArrayDeque<>();
    private final Deque<Model> future = new ArrayDeque<>();
    private Model model;
    private Game game;

    @Provide
    Arbitrary<List<Command>> commands() {
        return Combinators.combine(
                        Arbitraries.of(Verb.class), Arbitraries.integers().between(0, 20))
                .as(Command::new)
                .list()
                .ofMinSize(10)
                .ofMaxSize(30);
    }

    @Property(seed = "1", tries = 60)
    void theGameFollowsTheModel(@ForAll("commands") List<Command> commands) {
        past.clear();
        future.clear();
        model = Model.of(soup(99));
        game = new Game(soup(99), new MemoryBudget(1 << 26, 1 << 20, 0));
        for (Command command : commands) {
            apply(command.verb, command.number);
            assertThat(game.now()).isEqualTo(model.now());
            assertThat(game.snapshot().nextUndo().isPresent()).isEqualTo(!past.isEmpty());
            assertThat(game.snapshot().nextRedo().isPresent()).isEqualTo(!future.isEmpty());
            assertThat(game.snapshot().history().samples())
                    .filteredOn(sample -> sample.generation() == model.generation)
                    .containsExactly(PopulationSample.of(game.now()));
        }
    }

    private void apply(Verb verb, int number) {
        switch (verb) {
            case ADVANCE -> {
                game.advance(number, RunMonitor.NONE);
                model = model.at(model.generation + number);
            }
            case GO_TO -> goTo(number);
            case BACK -> goTo(model.generation - 1);
            case RESET -> {
                game.reset();
                model = model.at(model.runStarts.floorKey(Math.max(0, model.generation - 1)));
            }
            case DRAW ->
                edit(board -> board.withState(
                        new BoardBuilder().add(number % 5, number / 5).build(), 1 - number % 2));
            case RESIZE -> edit(board -> BoardEdits.refitted(board, Edges.walls(5 + number / 4, 8)));
            case RULE -> edit(board -> board.withAutomaton(RULES.get(number % RULES.size())));
            case RANDOM -> {
                game.replacePattern(ChangeKind.RANDOM, Pattern.of(soup(number)));
                change(Model.of(soup(number)));
            }
            case UNDO -> {
                game.undo();
                move(past, future);
            }
            case REDO -> {
                game.redo();
                move(future, past);
            }
        }
    }

    private void goTo(long generation) {
        game.goTo(generation, RunMonitor.NONE);
        model = model.at(generation);
    }

    private void edit(UnaryOperator<Board> change) {
        game.edit(new Edit(ChangeKind.DRAW, change));
        Model edited = model.seeded(change.apply(model.now().board()));
        if (!edited.now().equals(model.now())) {
            change(edited);
        }
    }

    private void change(Model next) {
        past.push(model);
        future.clear();
        model = next;
    }

    private void move(Deque<Model> from, Deque<Model> to) {
        if (!from.isEmpty()) {
            to.push(model);
            model = from.pop();
        }
    }

    private static Board soup(long seed) {
        Edges edges = Edges.wrap(9, 8);
        return RandomFill.of(Board.empty(edges), edges.box(), 0.4, new SplittableRandom(seed));
    }
}
