package life.library.rules;

import static life.library.rules.RuleExample.Family.RULE_FILE;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.RuleNames;
import life.core.tools.RandomFill;
import life.library.rules.RuleExample.Family;
import life.library.rules.RuleExample.Start;

/** The rules that the window offers, each with a summary and a board that shows it. */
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

    private static final Start SOUP = soup(SMALL, 0.35);
    private static final Start DENSE_SOUP = soup(SMALL, 0.5);
    private static final Start PATCH = patch(14, 0.4);
    private static final Start LETTER_F = picture(Edges.walls(120, 90), "111\n1..\n11.\n1..");

    /** Each title is a name in {@link RuleNames}, or the name of a rule file. */
    private static final List<RuleExample> ALL = List.of(
            example("Life", "Conway's original: gliders, guns and long-lived chaos.", SOUP),
            example(
                    "HighLife",
                    "Much like Life, with a small pattern that copies itself.",
                    picture(Edges.wrap(120, 120), "..111\n.1..1\n1...1\n1..1.\n111..")),
            example("Day and Night", "Live and dead behave alike, and gather into continents.", DENSE_SOUP),
            example("Seeds", "No cell survives, yet almost everything explodes.", PATCH),
            example("Life without Death", "Ink blots that put out ladders.", PATCH),
            example("Maze", "Grows corridors that never change again.", PATCH),
            example("Coral", "Creeps outwards in a rough crust.", patch(30, 0.5)),
            example("Diamoeba", "Solid diamonds with restless edges.", DENSE_SOUP),
            example("Anneal", "A dense soup melts into smooth blobs.", DENSE_SOUP),
            example("Morley", "Calms down fast, and is rich in slow spaceships.", SOUP),
            example("2x2", "Patterns of 2 × 2 blocks stay made of blocks.", SOUP),
            example("3-4 Life", "Many small oscillators; large soups boil for ever.", PATCH),
            example("LongLife", "Small oscillators with enormous periods.", soup(SMALL, 0.12)),
            example("Replicator", "Every pattern turns into copies of itself.", LETTER_F),
            example("Fredkin", "Every pattern is copied, and the original returns too.", LETTER_F),
            example("Persian Rug", "A single block weaves a carpet.", picture(Edges.walls(120, 120), "11\n11")),
            example("Plow World", "Nothing dies, and ladders plough outwards.", PATCH),
            example("tlife", "Life with a twist that makes a small T fly.", picture(Edges.wrap(40, 30), "111\n.1.")),
            example("AntiLife", "Life's negative: dead cells on a living background.", SOUP),
            example(
                    "Hexagonal Life",
                    "Six neighbours each. A soup calms into small oscillators.",
                    soup(Edges.wrap(48, 48), 0.3)),
            example("Brian's Brain", "Every cell fires once and rests. Spaceships fly everywhere.", soup(LARGE, 0.15)),
            example("Star Wars", "Fixed stations shoot streams of spaceships.", soup(LARGE, 0.3)),
            example("Belzhab", "A small patch sends out wave after wave.", patch(18, 0.4)),
            example("Fireworks", "A few sparks burst, and leave long fading tails.", patch(6, 0.4)),
            example(
                    "Bosco's rule",
                    "Like Life, enlarged: round bugs crawl out of the soup.",
                    soup(Edges.wrap(240, 180), 0.5)),
            example("Majority", "Each cell joins the majority, and noise melts into smooth shapes.", soup(LARGE, 0.5)),
            example("Waffle", "A small patch swells into a foam full of holes.", patch(24, 0.6)),
            wolfram(30, "One cell draws a triangle that is chaotic on the right."),
            wolfram(90, "One cell draws Sierpiński's triangle."),
            wolfram(110, "One cell grows only to the left. This rule can compute anything."),
            example(
                    "WireWorld",
                    "Electrons run along wires. A diode passes them one way only.",
                    10,
                    picture(Edges.walls(40, 24), CLOCK_AND_DIODES)),
            example(
                    "Langton's Ant",
                    "An ant wanders for 10,000 steps, and then builds a road.",
                    500,
                    picture(Edges.walls(140, 100), "2")));

    private RuleExamples() {}

    /** By family, and followed by a random soup for each of these rule files that has no example of its own. */
    public static List<RuleExample> withRuleFiles(List<String> names) {
        Stream<RuleExample> files =
                names.stream().filter(name -> exampleOf(name).isEmpty()).map(RuleExamples::ofRuleFile);
        return Stream.concat(ALL.stream(), files).toList();
    }

    /** The example of a rule file: Life's own, or else a random soup. */
    public static RuleExample ofRuleFile(String name) {
        return exampleOf(name).orElseGet(() -> new RuleExample(RULE_FILE, name, name, "", RATE, soupOfAllStates()));
    }

    /** The example of the rule that files write in this way. */
    private static Optional<RuleExample> exampleOf(String rule) {
        return ALL.stream().filter(example -> example.rule().equals(rule)).findFirst();
    }

    /** The rule's title if it has one, and otherwise its notation. */
    public static String titleOf(Automaton automaton) {
        return exampleOf(automaton.toString()).map(RuleExample::title).orElse(automaton.toString());
    }

    private static RuleExample example(String title, String summary, Start start) {
        return example(title, summary, RATE, start);
    }

    private static RuleExample example(String title, String summary, int rate, Start start) {
        String rule = RuleNames.notationOf(title).orElse(title);
        Family family = AutomatonNotation.builtIn(rule).map(Family::of).orElse(RULE_FILE);
        return new RuleExample(family, title, rule, summary, rate, start);
    }

    /** One cell in the middle of the top row. The board is wide enough for the walls to change nothing. */
    private static RuleExample wolfram(int number, String summary) {
        Edges edges = Edges.walls(241, 120);
        return example(
                "Rule " + number,
                summary,
                automaton ->
                        empty(automaton, edges).with(new Point(0, edges.box().y()), true));
    }

    private static Start soup(Edges edges, double density) {
        return automaton -> RandomFill.of(empty(automaton, edges), edges.box(), density, new SplittableRandom(SEED));
    }

    /** A random square in the middle of an empty board. */
    private static Start patch(int side, double density) {
        return automaton -> RandomFill.of(
                empty(automaton, LARGE),
                new Box(-side / 2, -side / 2, side, side),
                density,
                new SplittableRandom(SEED));
    }

    /** Half the cells are empty, and the others have any state. */
    private static Start soupOfAllStates() {
        return automaton -> {
            BoardBuilder cells = new BoardBuilder();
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
            BoardBuilder cells = new BoardBuilder();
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
