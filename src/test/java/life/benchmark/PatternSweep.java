package life.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the packaged app against {@code bgolly} on every pattern in a folder, and prints a Markdown table:
 *
 * <pre>java [-Dstates=many] -cp target/test-classes life.benchmark.PatternSweep LAUNCHER FOLDER</pre>
 *
 * It takes the two-state patterns on the infinite plane or, with {@code -Dstates=many}, those of the other families on any
 * grid. Each runs to the first power of two for which {@code bgolly}'s faster algorithm needs a second. A pattern is left
 * out if {@code bgolly} reaches generation 2<sup>40</sup> sooner than that, or if it does not start at generation 0.
 */
public final class PatternSweep {

    private static final boolean MANY_STATES = "many".equals(System.getProperty("states"));
    private static final double SECONDS = 1;
    private static final long LAST_GENERATION = 1L << 40;
    private static final String HASH_LIFE = "-a HashLife -M 4000";
    private static final String QUICK_LIFE = "-a QuickLife";

    /** A pattern, with the flags for the algorithm that runs its rule in {@code bgolly}. */
    private record Input(Path file, String algorithm) {}

    private record Baseline(long generations, TimedRun golly) {}

    private PatternSweep() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String launcher = args[0];
        Path folder = Path.of(args[1]);
        List<Double> ratios = new ArrayList<>();
        System.out.println("| Pattern | Generations | Life s | bgolly s | Times faster |\n|---|---:|---:|---:|---:|");
        for (Input input : patternsIn(folder, launcher)) {
            Path file = input.file();
            Optional<Baseline> baseline = calibrate(file, input.algorithm());
            if (baseline.isPresent()) {
                long generations = baseline.get().generations();
                TimedRun golly = baseline.get().golly();
                TimedRun life = TimedRun.of(TimedRun.command(launcher, "run --json -g " + generations, file), "");
                if (!golly.lastLine().contains("e+")) { // Very large populations are printed rounded.
                    life.requirePopulation(golly.gollyPopulation());
                }
                ratios.add(golly.seconds() / life.seconds());
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %d | %.2f | %.2f | %.2f |%n",
                        folder.relativize(file),
                        generations,
                        life.seconds(),
                        golly.seconds(),
                        golly.seconds() / life.seconds());
            }
        }
        ratios.sort(null);
        System.out.printf(
                Locale.ROOT,
                "%n%d patterns: geometric mean %.2f, worst %.2f, best %.2f%n",
                ratios.size(),
                Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow()),
                ratios.get(0),
                ratios.get(ratios.size() - 1));
    }

    private static List<Input> patternsIn(Path folder, String launcher) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file -> file.toString().matches(".*\\.(rle|mc|mcl|lif)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
        List<String> command = new ArrayList<>(List.of(launcher, "run", "--json"));
        files.forEach(file -> command.add(file.toString()));
        Process life = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> reports = life.inputReader().lines().toList();
        String wanted = MANY_STATES
                ? "(?=.*\"states\":).*\"generation\":0,.*"
                : "(?!.*\"states\":).*\"rule\":\"[^:\"]*\",\"generation\":0,.*";
        return IntStream.range(0, files.size())
                .filter(index -> reports.get(index).matches(wanted))
                .mapToObj(index ->
                        new Input(files.get(index), MANY_STATES ? algorithmFor(reports.get(index), folder) : HASH_LIFE))
                .toList();
    }

    private static String algorithmFor(String report, Path folder) {
        if (report.matches(".*\"rule\":\"R\\d+,.*")) {
            return "-a 'Larger than Life'";
        }
        return report.matches(".*\"rule\":\"[^\"/]*/[^\"/]*/.*")
                ? "-a Generations -M 4000"
                : "-a RuleLoader -M 4000 -s " + folder.resolveSibling("Rules") + "/";
    }

    private static Optional<Baseline> calibrate(Path file, String algorithm) throws IOException, InterruptedException {
        try {
            if (bgolly(file, algorithm, LAST_GENERATION, SECONDS).isPresent()) {
                return Optional.empty();
            }
        } catch (IOException refused) {
            return Optional.empty(); // bgolly's HashLife does not run rules with B0, for example.
        }
        Baseline slow = firstSlowRun(file, algorithm, MANY_STATES ? 16 : 256);
        boolean quickLifeIsFaster = !MANY_STATES
                && !file.toString().matches(".*\\.mc(\\.gz)?") // Only HashLife reads Macrocell.
                && bgolly(file, QUICK_LIFE, slow.generations(), slow.golly().seconds())
                        .isPresent();
        return Optional.of(quickLifeIsFaster ? firstSlowRun(file, QUICK_LIFE, slow.generations()) : slow);
    }

    private static Baseline firstSlowRun(Path file, String algorithm, long from)
            throws IOException, InterruptedException {
        for (long generations = from; ; generations *= 2) {
            TimedRun run = bgolly(file, algorithm, generations, Double.POSITIVE_INFINITY)
                    .orElseThrow();
            if (run.seconds() >= SECONDS || generations == LAST_GENERATION) {
                return new Baseline(generations, run);
            }
        }
    }

    private static Optional<TimedRun> bgolly(Path file, String algorithm, long generations, double limit)
            throws IOException, InterruptedException {
        String flags = algorithm + " -i " + generations + " -m " + generations;
        return TimedRun.within(limit, TimedRun.command("bgolly", flags, file), "");
    }
}
