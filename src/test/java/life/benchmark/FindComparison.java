package life.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Times {@code life find} in the packaged app, against CaDiCaL on the problem that {@code --dimacs} writes. It needs GNU
 * time and {@code cadical}, and fails if the two disagree. With {@code -Dqfind=PROGRAM}, it also times qfind on the ships.
 *
 * <pre>java -cp target/test-classes life.benchmark.FindComparison LAUNCHER</pre>
 */
public final class FindComparison {
    private static final double LIMIT = Integer.getInteger("limit", 20);
    private static final String QFIND = System.getProperty("qfind", "");

    /** The arguments of {@code life find}, any pattern as RLE, and any arguments for the nearest search by qfind. */
    private record Row(String name, String arguments, String rle, String qfind) {}

    private static final List<Row> ROWS = List.of(
            new Row(
                    "\"Alexandra\", 1 generation back",
                    "parent -g 1",
                    "b3o2bo26bo$o3bobo26bo$o3bobo3b2o2bo3bo2b2o2b3o3b3obob2o2b2o$5obo2bo2bo2bobo5bobo2bobo2bob2o6bo$o3bobo2b4o3bo4b3obo2bobo2bobo5b3o$o3bobo2bo5bobo2bo2bobo2bobo2bobo4bo2bo$o3bo2bo2b3obo3bo2b3obo2bo2b3obo5b3o",
                    ""),
            new Row(
                    "\"Alexandra\", 3 generations back",
                    "parent -g 3",
                    "b3o2bo26bo$o3bobo26bo$o3bobo3b2o2bo3bo2b2o2b3o3b3obob2o2b2o$5obo2bo2bo2bobo5bobo2bobo2bob2o6bo$o3bobo2b4o3bo4b3obo2bobo2bobo5b3o$o3bobo2bo5bobo2bo2bobo2bobo2bobo4bo2bo$o3bo2bo2b3obo3bo2b3obo2bo2b3obo5b3o",
                    ""),
            new Row(
                    "Random 16 × 16, 2 generations back",
                    "parent -g 2",
                    "2b4o4b2o$obob2o2bo2b2o$b6o6b2o$bo2b2o2bobo4bo$2bo4b2o4bobo$2o2bo3bo5bo$3b2o2b2o4b2o$2ob3o2bo2b3obo$7o$3bo8b2o$3ob3obobobob2o$8bo4bo$bo$5bo2b3o2b2o$5bobo2bo2bobo$2bo6bo2bo",
                    ""),
            new Row("Period 3 in 7 × 6", "oscillator --period 3 --box 7,6", "", ""),
            new Row("Period 4 in 12 × 12, mirrored", "oscillator --period 4 --box 12,12 --symmetry left-right", "", ""),
            new Row(
                    "Period 5 in 13 × 13, quarter turn",
                    "oscillator --period 5 --box 13,13 --symmetry quarter-turn",
                    "",
                    ""),
            new Row(
                    "c/3 ship in 12 × 30, mirrored",
                    "spaceship --period 3 --dy=-1 --box 12,30 --symmetry left-right",
                    "",
                    "-v c/3 -w 6 -s even"),
            new Row(
                    "c/4 ship in 14 × 30, mirrored",
                    "spaceship --period 4 --dy=-1 --box 14,30 --symmetry left-right",
                    "",
                    "-v c/4 -w 7 -s even"),
            new Row(
                    "2c/5 ship in 15 × 20, mirrored",
                    "spaceship --period 5 --dy=-2 --box 15,20 --symmetry left-right",
                    "",
                    "-v 2c/5 -w 8 -s odd"),
            new Row(
                    "Eater of a lightweight spaceship in 9 × 9",
                    "eater --box 7,-2,9,9 --within 20",
                    "o2bo$4bo$o3bo$b4o",
                    ""),
            new Row("Pentadecathlon from 3 gliders", "collision --gliders 3", "2bo4bo$2ob4ob2o$2bo4bo", ""),
            new Row("Snake from 3 gliders", "collision --gliders 3", "2obo$ob2o", ""));

    private FindComparison() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1) {
            System.err.println("Usage: FindComparison LAUNCHER");
            System.exit(2);
        }
        Path pattern = Files.createTempFile("life-benchmark", ".rle");
        Path formula = Files.createTempFile("life-benchmark", ".cnf");
        System.out.println(
                "| Problem | Found | Life s | MB | CaDiCaL s | qfind s |\n| --- | --- | ---: | ---: | ---: | ---: |");
        try {
            for (Row row : ROWS) {
                Files.writeString(pattern, "x = 0, y = 0\n" + row.rle + "!\n");
                measure(row, args[0], pattern, formula);
            }
        } finally {
            Files.delete(pattern);
            Files.delete(formula);
        }
    }

    private static void measure(Row row, String life, Path pattern, Path formula)
            throws IOException, InterruptedException {
        Optional<TimedRun> ours =
                TimedRun.within(LIMIT, TimedRun.command(life, "find " + row.arguments + " --json", pattern), "");
        Optional<Boolean> found = ours.map(run -> run.lastLine().contains("\"found\":true"));
        String cadical = "";
        if (!row.arguments.startsWith("collision")) {
            TimedRun.of(TimedRun.command(life, "find " + row.arguments + " --dimacs", formula, pattern), "");
            // A SAT solver gives its answer as the exit status, which is never 0.
            Optional<TimedRun> theirs =
                    TimedRun.within(LIMIT, List.of("sh", "-c", "cadical -q -n \"$0\"; true", formula.toString()), "");
            if (found.isPresent()
                    && theirs.isPresent()
                    && !theirs.get().lastLine().equals(found.get() ? "s SATISFIABLE" : "s UNSATISFIABLE")) {
                throw new IllegalStateException("CaDiCaL disagrees on " + row.name);
            }
            cadical = seconds(theirs);
        }
        System.out.printf(
                "| %s | %s | %s | %s | %s | %s |%n",
                row.name,
                found.map(yes -> yes ? "yes" : "none").orElse(""),
                seconds(ours),
                ours.map(run -> String.valueOf(Math.round(run.megabytes()))).orElse(""),
                cadical,
                QFIND.isEmpty() || row.qfind.isEmpty()
                        ? ""
                        : seconds(TimedRun.within(
                                LIMIT, TimedRun.command(QFIND, row.qfind + " -f 1 --dump-mode disabled"), "")));
    }

    private static String seconds(Optional<TimedRun> run) {
        return run.map(ended -> String.format(Locale.ROOT, "%.2f", ended.seconds()))
                .orElse("over " + Math.round(LIMIT));
    }
}
