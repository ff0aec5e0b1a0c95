package life.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Times scripts in the packaged app, and a loop over soups against the same loop in Golly's Lua. It needs GNU time, and
 * Golly with a display. Each script ends by printing the seconds that its loop took, and a total to check.
 *
 * <pre>xvfb-run java -cp target/test-classes life.benchmark.ScriptComparison LAUNCHER</pre>
 */
public final class ScriptComparison {

    private static final int RUNS = Integer.getInteger("runs", 3);
    private static final String GOLLY = System.getProperty("golly", "/usr/games/golly");
    private static final Path SCRIPTS =
            Path.of("src/test/resources/life/benchmark").toAbsolutePath();

    private ScriptComparison() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1) {
            System.err.println("Usage: ScriptComparison LAUNCHER");
            System.exit(2);
        }
        System.out.println(
                "| Script | Loop s | Whole process s | Processor s | MB |\n| --- | ---: | ---: | ---: | ---: |");
        String set = measure("setcell.py", args[0], "script");
        String read = measure("getcell.py", args[0], "script");
        String ours = measure("soups.py", args[0], "script");
        String theirs = measure("soups.lua", GOLLY);
        if (!set.equals("1000000") || !read.equals("500000") || !ours.equals(theirs)) {
            throw new IllegalStateException("the totals are wrong: " + List.of(set, read, ours, theirs));
        }
    }

    /** Prints the run whose loop took the median time, and returns its total. */
    private static String measure(String script, String... program) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program));
        command.add(SCRIPTS.resolve(script).toString());
        List<TimedRun> runs = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            runs.add(TimedRun.of(command, ""));
        }
        runs.sort(Comparator.comparingDouble(ScriptComparison::loopSeconds));
        TimedRun median = runs.get(RUNS / 2);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.2f | %.2f | %.0f |%n",
                script,
                loopSeconds(median),
                median.seconds(),
                median.cpuSeconds(),
                median.megabytes());
        return median.lastLine().replaceFirst(".* ", "");
    }

    private static double loopSeconds(TimedRun run) {
        return Double.parseDouble(run.lastLine().replaceFirst(" .*", ""));
    }
}
