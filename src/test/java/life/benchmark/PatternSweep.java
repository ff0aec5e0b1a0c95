package life.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Times the packaged app against {@code bgolly} on every pattern in a folder, and prints a Markdown table:
 *
 * <pre>java -cp target/test-classes life.benchmark.PatternSweep LAUNCHER FOLDER</pre>
 *
 * Each pattern runs to the first power of two for which {@code bgolly}'s faster algorithm needs a second. A pattern
 * is left out if {@code bgolly} reaches generation 2<sup>40</sup> sooner than that, or if it is not a two-state pattern
 * on the infinite plane at generation 0.
 */
public final class PatternSweep {

    private static final double SECONDS = 1;
    private static final long LAST_GENERATION = 1L << 40;
    private static final String HASH_LIFE = "-a HashLife -M 4000";
    private static final String QUICK_LIFE = "-a QuickLife";

    private record Baseline(long generations, TimedRun golly) {}

    private PatternSweep() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String launcher = args[0];
        Path folder = Path.of(args[1]);
        List<Double> ratios = new ArrayList<>();
        System.out.println("| Pattern | Generations | Life s | bgolly s | Times faster |\n|---|---:|---:|---:|---:|");
        for (Path file : patternsIn(folder, launcher)) {
            Optional<Baseline> baseline = calibrate(file);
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

    private static List<Path> patternsIn(Path folder, String launcher) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file -> file.toString().matches(".*\\.(rle|mc|lif)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
        List<String> command = new ArrayList<>(List.of(launcher, "run", "--json"));
        files.forEach(file -> command.add(file.toString()));
        Process life = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> reports = life.inputReader().lines().toList();
        return files.stream()
                .filter(file -> reports.get(files.indexOf(file)).matches(".*\"rule\":\"[^:\"]*\",\"generation\":0,.*"))
                .toList();
    }

    private static Optional<Baseline> calibrate(Path file) throws IOException, InterruptedException {
        try {
            if (bgolly(file, HASH_LIFE, LAST_GENERATION, SECONDS).isPresent()) {
                return Optional.empty();
            }
        } catch (IOException refused) {
            return Optional.empty(); // bgolly's HashLife does not run rules with B0, or with more states.
        }
        Baseline hashLife = firstSlowRun(file, HASH_LIFE, 256);
        boolean quickLifeIsFaster = !file.toString().contains(".mc") // Only HashLife reads Macrocell.
                && bgolly(
                                file,
                                QUICK_LIFE,
                                hashLife.generations(),
                                hashLife.golly().seconds())
                        .isPresent();
        return Optional.of(quickLifeIsFaster ? firstSlowRun(file, QUICK_LIFE, hashLife.generations()) : hashLife);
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
