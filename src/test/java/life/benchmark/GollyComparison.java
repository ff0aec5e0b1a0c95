package life.benchmark;

import static life.benchmark.Workload.DAY_AND_NIGHT;
import static life.benchmark.Workload.QUICK;
import static life.benchmark.Workload.torus;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Times the packaged app against Golly's {@code bgolly} on fixed workloads, and prints Markdown tables. It needs
 * GNU time and Golly:
 *
 * <pre>java [-Dpairs=5] [-Dpatterns=FOLDER] [-Dcomputers=FOLDER] -cp target/test-classes
 *     life.benchmark.GollyComparison LAUNCHER [NAME...]</pre>
 *
 * A name is a workload, or one of the measures {@code long}, {@code heap}, {@code scale}, {@code choice} and {@code
 * search}. With none, all are run.
 */
public final class GollyComparison {

    private static final int PAIRS = Integer.getInteger("pairs", 5);
    private static final List<String> MEASURES = List.of("long", "heap", "scale", "choice", "search");

    /** One thread of apgluxe 5.43 searches this many soups in the time that bgolly takes for day-and-night. */
    private static final int APGLUXE_SOUPS = 30_000;

    private static final int SEARCHED_SOUPS = 200_000;

    private final String launcher;
    private final Path folder;
    private final Map<Workload, String> populations = new LinkedHashMap<>();

    private GollyComparison(String launcher, Path folder) {
        this.launcher = launcher;
        this.folder = folder;
    }

    public static void main(String[] args) throws Exception {
        List<String> known = Stream.concat(Workload.FIXED.stream().map(Workload::name), MEASURES.stream())
                .toList();
        List<String> names = args.length > 1 ? Arrays.asList(args).subList(1, args.length) : known;
        if (args.length == 0 || PAIRS < 1 || !known.containsAll(names)) {
            System.err.println("Usage: GollyComparison LAUNCHER [NAME...], with names from " + known);
            System.exit(2);
        }
        Path folder = Files.createTempDirectory("life-benchmark");
        try {
            new GollyComparison(args[0], folder).measure(names);
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                files.forEach(file -> file.toFile().delete());
            }
            Files.delete(folder);
        }
    }

    /** The measures {@code heap} and {@code choice} take the workloads that are named, or else all. */
    private void measure(List<String> names) throws Exception {
        List<Workload> named = Workload.FIXED.stream()
                .filter(each -> names.contains(each.name()))
                .toList();
        List<Workload> workloads = named.isEmpty() ? Workload.FIXED : named;
        if (!named.isEmpty()) {
            againstGolly(named);
        }
        if (names.contains("long")) {
            againstGolly(Workload.LONG);
        }
        if (names.contains("heap")) {
            underSmallHeap(workloads.stream().filter(Workload::suitsHashLife).toList());
        }
        if (names.contains("scale")) {
            withTenTimesTheCells();
        }
        if (names.contains("choice")) {
            againstTheBetterEngine(workloads);
        }
        if (names.contains("search")) {
            againstApgluxe();
        }
    }

    private void againstGolly(List<Workload> workloads) throws Exception {
        header("Workload", "Population", "Life s", "bgolly s", "Times faster", "Life MB", "bgolly MB");
        DoubleSummaryStatistics logRatios = new DoubleSummaryStatistics();
        for (Workload workload : workloads) {
            List<TimedRun> ours = new ArrayList<>();
            List<TimedRun> theirs = new ArrayList<>();
            for (int pair = 0; pair < PAIRS; pair++) {
                theirs.add(bgolly(workload, workload.gollyFlags()));
                if (!workload.gollyFlags().contains(QUICK)) {
                    populations.put(workload, theirs.get(pair).gollyPopulation());
                }
                ours.add(life(workload, "", ""));
            }
            double ratio = median(theirs, TimedRun::seconds) / median(ours, TimedRun::seconds);
            logRatios.accept(Math.log(ratio));
            row(
                    "| %s | %,d | %.2f | %.2f | %.1f | %.0f | %.0f |",
                    workload.name(),
                    Long.parseLong(population(workload)),
                    median(ours, TimedRun::seconds),
                    median(theirs, TimedRun::seconds),
                    ratio,
                    median(ours, TimedRun::megabytes),
                    median(theirs, TimedRun::megabytes));
        }
        row("%nGeometric mean %.2f, worst %.2f", Math.exp(logRatios.getAverage()), Math.exp(logRatios.getMin()));
    }

    private void underSmallHeap(List<Workload> workloads) throws Exception {
        header("With a 256 MB heap", "s", "MB");
        for (Workload workload : workloads) {
            TimedRun run = life(workload, "", "-Xmx256m");
            row("| %s | %.2f | %.0f |", workload.name(), run.seconds(), run.megabytes());
        }
    }

    private void withTenTimesTheCells() throws Exception {
        header("Torus soup", "s", "MB", "Times the time", "Times the memory");
        List<Workload> sizes = List.of(torus("2048 × 2048", 2048, 2048), torus("8192 × 5120", 8192, 5120));
        List<List<TimedRun>> runs = List.of(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < 2 * PAIRS; i++) {
            runs.get(i % 2).add(life(sizes.get(i % 2), "", ""));
        }
        for (int i = 0; i < 2; i++) {
            double seconds = median(runs.get(i), TimedRun::seconds);
            double megabytes = median(runs.get(i), TimedRun::megabytes);
            row(
                    "| %s | %.2f | %.0f | %.1f | %.1f |",
                    sizes.get(i).name(),
                    seconds,
                    megabytes,
                    seconds / median(runs.get(0), TimedRun::seconds),
                    megabytes / median(runs.get(0), TimedRun::megabytes));
        }
    }

    private void againstTheBetterEngine(List<Workload> workloads) throws Exception {
        header("Workload", "Better engine", "Its s", "Automatic s", "Times as long");
        for (Workload workload : workloads) {
            String engine = workload.suitsHashLife() ? "hash" : "tile";
            List<TimedRun> chosen = new ArrayList<>();
            List<TimedRun> automatic = new ArrayList<>();
            for (int pair = 0; pair < PAIRS; pair++) {
                chosen.add(life(workload, "--engine " + engine, ""));
                automatic.add(life(workload, "", ""));
            }
            double best = median(chosen, TimedRun::seconds);
            double seconds = median(automatic, TimedRun::seconds);
            row("| %s | %s | %.2f | %.2f | %.2f |", workload.name(), engine, best, seconds, seconds / best);
        }
    }

    /** apgluxe is in no package, so its pace is derived from bgolly's. Fails unless all runs give the same result. */
    private void againstApgluxe() throws Exception {
        header("Search threads", "Soups a second", "One apgluxe thread", "Times faster", "MB");
        Set<String> results = new HashSet<>();
        for (int threads : new TreeSet<>(List.of(1, Runtime.getRuntime().availableProcessors()))) {
            String flags = "search --seed benchmark --json -n " + SEARCHED_SOUPS + " --threads " + threads;
            List<TimedRun> ours = new ArrayList<>();
            List<TimedRun> theirs = new ArrayList<>();
            for (int pair = 0; pair < PAIRS; pair++) {
                ours.add(TimedRun.of(TimedRun.command(launcher, flags), ""));
                theirs.add(bgolly(DAY_AND_NIGHT, QUICK));
            }
            ours.forEach(run -> results.add(run.lastLine()));
            if (results.size() > 1) {
                throw new IllegalStateException("the searches gave different results: " + results);
            }
            double pace = SEARCHED_SOUPS / median(ours, TimedRun::seconds);
            double baseline = APGLUXE_SOUPS / median(theirs, TimedRun::seconds);
            row(
                    "| %d | %,.0f | %,.0f | %.1f | %.0f |",
                    threads, pace, baseline, pace / baseline, median(ours, TimedRun::megabytes));
        }
    }

    /** Runs the app, and fails unless it ends at Golly's population. */
    private TimedRun life(Workload workload, String flags, String jvmFlags) throws Exception {
        String all = "run --json -g " + workload.generations() + " " + workload.lifeFlags() + " " + flags;
        return run(launcher, all, workload, jvmFlags).requirePopulation(population(workload));
    }

    private TimedRun bgolly(Workload workload, String flags) throws Exception {
        return run("bgolly", flags + " -m " + workload.generations(), workload, "");
    }

    /** Golly's final population, from a run of its own if the timed flags silence it. */
    private String population(Workload workload) throws Exception {
        if (!populations.containsKey(workload)) {
            String flags =
                    "-i " + workload.generations() + " " + workload.gollyFlags().replace(QUICK, "");
            populations.put(workload, bgolly(workload, flags).gollyPopulation());
        }
        return populations.get(workload);
    }

    private TimedRun run(String program, String flags, Workload workload, String jvmFlags) throws Exception {
        return TimedRun.of(TimedRun.command(program, flags, workload.input().file(folder)), jvmFlags);
    }

    private static double median(List<TimedRun> runs, ToDoubleFunction<TimedRun> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static void header(String... titles) {
        System.out.println("\n| " + String.join(" | ", titles) + " |\n| --- |" + " ---: |".repeat(titles.length - 1));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not in the JDK.
    private static void row(String format, Object... cells) {
        System.out.println(String.format(Locale.ROOT, format, cells));
    }
}
