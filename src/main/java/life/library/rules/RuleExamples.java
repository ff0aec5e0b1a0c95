package life.library.rules;

import static life.library.rules.RuleExample.Family.GENERATIONS;
import static life.library.rules.RuleExample.Family.LARGER_THAN_LIFE;
import static life.library.rules.RuleExample.Family.ONE_DIMENSIONAL;
import static life.library.rules.RuleExample.Family.RULE_FILE;
import static life.library.rules.RuleExample.Family.TWO_STATE;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import life.core.Automaton;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.NamedRule;
import life.core.Point;
import life.library.rules.RuleExample.Family;
import life.library.rules.RuleExample.Start;

/** The named rules of every family. */
public final class RuleExamples {

    private static final Edges SMALL = Edges.wrap(120, 90);
    private static final Edges LARGE = Edges.wrap(240, 170);
    private static final int RATE = 20;

    /** Soups are the same each time, because not every soup shows what the summary says. */
    private static final long SEED = 1;

    /** A clock of period 14 feeds two diodes. The upper one lets its electrons through, and the lower one is reversed. */
    private static final String CLOCK_AND_DIODES = """
            ...................33..........
            ...........333333333.3333333333
            ..........3........33..........
            .21333....3....................
            3.....3...3....................
            3.....3333.....................
            .33333....3....................
            ..........3....................
            ..........3.........33.........
            ...........333333333.3333333333
            ....................33.........
            """;

    private static final List<RuleExample> ALL = Stream.concat(
                    Arrays.stream(NamedRule.values()).map(RuleExamples::twoState), others())
            .toList();

    private RuleExamples() {}

    /** By family, and followed by a random soup for each of these rule files that has no example of its own. */
    public static List<RuleExample> withRuleFiles(List<String> names) {
        Stream<RuleExample> files =
                names.stream().filter(name -> named(name).isEmpty()).map(RuleExamples::ofRuleFile);
        return Stream.concat(ALL.stream(), files).toList();
    }

    /** The example of a rule file: Life's own, or else a random soup. */
    public static RuleExample ofRuleFile(String name) {
        return named(name).orElseGet(() -> example(RULE_FILE, name, name, "", soupOfAllStates()));
    }

    /** The example with this title, in any letter case, or with this notation. */
    public static Optional<RuleExample> named(String name) {
        String typed = name.strip().replace('’', '\'');
        return ALL.stream()
                .filter(example -> example.title().equalsIgnoreCase(typed)
                        || example.rule().equals(typed))
                .findFirst();
    }

    /** The rule's title if it has one, and otherwise its notation. */
    public static String titleOf(Automaton automaton) {
        return named(automaton.toString()).map(RuleExample::title).orElse(automaton.toString());
    }

    private static RuleExample twoState(NamedRule named) {
        Start start = switch (named) {
            case SEEDS, LIFE_WITHOUT_DEATH, MAZE, PLOW_WORLD, THREE_FOUR_LIFE -> patch(14, 0.4);
            case CORAL -> patch(30, 0.5);
            case DAY_AND_NIGHT, DIAMOEBA, ANNEAL -> soup(SMALL, 0.5);
            case LONG_LIFE -> soup(SMALL, 0.12);
            case REPLICATOR, FREDKIN -> picture(Edges.walls(120, 90), "111\n1..\n11.\n1..");
            case PERSIAN_RUG -> picture(Edges.walls(120, 120), "11\n11");
            case HIGH_LIFE -> picture(Edges.wrap(120, 120), "..111\n.1..1\n1...1\n1..1.\n111..");
            case T_LIFE -> picture(Edges.wrap(40, 30), "111\n.1.");
            default -> soup(SMALL, 0.35);
        };
        return example(TWO_STATE, named.title(), named.rule().toString(), named.summary(), start);
    }

    private static Stream<RuleExample> others() {
        return Stream.of(
                example(
                        TWO_STATE,
                        "Hexagonal Life",
                        "B2/S34H",
                        "Six neighbours each. A soup calms into small oscillators.",
                        soup(Edges.wrap(48, 48), 0.3)),
                example(
                        GENERATIONS,
                        "Brian's Brain",
                        "/2/3",
                        "Every cell fires once and rests. Spaceships fly everywhere.",
                        soup(LARGE, 0.15)),
                example(
                        GENERATIONS,
                        "Star Wars",
                        "345/2/4",
                        "Fixed stations shoot streams of spaceships.",
                        soup(LARGE, 0.3)),
                example(GENERATIONS, "Belzhab", "23/23/8", "A small patch sends out wave after wave.", patch(18, 0.4)),
                example(
                        GENERATIONS,
                        "Fireworks",
                        "2/13/21",
                        "A few sparks burst, and leave long fading tails.",
                        patch(6, 0.4)),
                example(
                        LARGER_THAN_LIFE,
                        "Bosco's rule",
                        "R5,C0,M1,S34..58,B34..45,NM",
                        "Like Life, enlarged: round bugs crawl out of the soup.",
                        soup(Edges.wrap(240, 180), 0.5)),
                example(
                        LARGER_THAN_LIFE,
                        "Majority",
                        "R4,C0,M1,S41..81,B41..81,NM",
                        "Each cell joins the majority, and noise melts into smooth shapes.",
                        soup(LARGE, 0.5)),
                example(
                        LARGER_THAN_LIFE,
                        "Waffle",
                        "R7,C0,M1,S100..200,B75..170,NM",
                        "A small patch swells into a foam full of holes.",
                        patch(24, 0.6)),
                wolfram(30, "One cell draws a triangle that is chaotic on the right."),
                wolfram(90, "One cell draws Sierpiński's triangle."),
                wolfram(110, "One cell grows only to the left. This rule can compute anything."),
                new RuleExample(
                        RULE_FILE,
                        "WireWorld",
                        "WireWorld",
                        "Electrons run along wires. A diode passes them one way only.",
                        10,
                        picture(Edges.walls(40, 24), CLOCK_AND_DIODES)),
                new RuleExample(
                        RULE_FILE,
                        "Langton's Ant",
                        "Langtons-Ant",
                        "An ant wanders for 10,000 steps, and then builds a road.",
                        500,
                        picture(Edges.walls(140, 100), "2")));
    }

    private static RuleExample example(Family family, String title, String rule, String summary, Start start) {
        return new RuleExample(family, title, rule, summary, RATE, start);
    }

    /** One cell in the middle of the top row. The board is wide enough for the walls to change nothing. */
    private static RuleExample wolfram(int number, String summary) {
        Edges edges = Edges.walls(241, 120);
        return example(
                ONE_DIMENSIONAL,
                "Rule " + number,
                "W" + number,
                summary,
                automaton ->
                        empty(automaton, edges).with(new Point(0, edges.box().y()), true));
    }

    private static Start soup(Edges edges, double density) {
        return automaton -> empty(automaton, edges).withRandom(edges.box(), density, new SplittableRandom(SEED));
    }

    /** A random square in the middle of an empty board. */
    private static Start patch(int side, double density) {
        return automaton -> empty(automaton, LARGE)
                .withRandom(new Box(-side / 2, -side / 2, side, side), density, new SplittableRandom(SEED));
    }

    /** Half the cells are empty, and the others have any state. */
    private static Start soupOfAllStates() {
        return automaton -> {
            Board.Builder cells = Board.builder();
            SplittableRandom random = new SplittableRandom(SEED);
            soup(SMALL, 0.5)
                    .board(automaton)
                    .forEachCell((x, y) -> cells.add(x, y, random.nextInt(1, automaton.states())));
            return cells.build(automaton, SMALL);
        };
    }

    /** Rows of digits, which are states, and dots. They are centred. */
    private static Start picture(Edges edges, String picture) {
        return automaton -> {
            List<String> rows = picture.lines().toList();
            Board.Builder cells = Board.builder();
            for (int y = 0; y < rows.size(); y++) {
                String row = rows.get(y).replace('.', '0');
                for (int x = 0; x < row.length(); x++) {
                    cells.add(x - row.length() / 2, y - rows.size() / 2, row.charAt(x) - '0');
                }
            }
            return cells.build(automaton, edges);
        };
    }

    private static Board empty(Automaton automaton, Edges edges) {
        return Board.empty(edges).withAutomaton(automaton);
    }
}
