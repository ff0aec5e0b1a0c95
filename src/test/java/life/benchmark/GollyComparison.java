package life.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Times the packaged app against Golly's {@code bgolly} on twelve fixed workloads, and prints Markdown tables. It needs
 * GNU time and Golly:
 *
 * <pre>java [-Dpairs=5] [-Dpatterns=FOLDER] -cp target/test-classes life.benchmark.GollyComparison LAUNCHER [NAME...]
 * </pre>
 *
 * A name is a workload, or one of the measures {@code heap}, {@code scale}, {@code choice} and {@code search}. With none, all are run.
 */
public final class GollyComparison {

    private static final int PAIRS = Integer.getInteger("pairs", 5);
    private static final Path PATTERNS = Path.of(System.getProperty("patterns", "/usr/share/golly/Patterns"));
    private static final String QUICK = "-q -q";
    private static final String HASH = "-a HashLife -M 4000 -q -q";
    private static final String RULE_LOADER =
            "-a RuleLoader -M 4000 -q -q -s " + PATTERNS.resolveSibling("Rules") + "/";
    private static final List<String> MEASURES = List.of("heap", "scale", "choice", "search");

    /** One thread of apgluxe 5.43 searches this many soups in the time that bgolly takes for day-and-night. */
    private static final int APGLUXE_SOUPS = 30_000;

    private static final int SEARCHED_SOUPS = 200_000;
    private static final Workload DAY_AND_NIGHT =
            new Workload("day-and-night", new Soup(2048, 2048, "B3678/S34678"), 8192, "", QUICK);

    private static final List<Workload> WORKLOADS = List.of(
            torus("torus", 2048, 2048),
            new Workload("soup", new Soup(4096, 4096, "B3/S23"), 8192, "", QUICK),
            DAY_AND_NIGHT,
            new Workload(
                    "turing", golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 20_000, "--every 1", "-i 1"),
            new Workload("ark", golly("Life/Methuselahs/ark2.rle"), 1 << 20, "", HASH + " -i 65536"),
            new Workload("metacatacryst", golly("HashLife/metacatacryst.mc"), 1L << 32, "", HASH + " -i 268435456"),
            new Workload("fermat", golly("Life/Miscellaneous/fermat-primes.rle"), 1 << 20, "", HASH),
            new Workload("novelty", golly("HashLife/unlimited-novelty.mc"), 1 << 17, "", HASH),
            new Workload("star-wars", new Soup(512, 512, "345/2/4:T512,512"), 800, "", "-a Generations -M 10 " + QUICK),
            new Workload(
                    "bosco",
                    new Soup(2048, 2048, "R5,C0,M1,S34..58,B34..45,NM:T2048,2048"),
                    384,
                    "",
                    "-a 'Larger than Life' " + QUICK),
            new Workload("wireworld", golly("WireWorld/primes.mc"), 1 << 23, "", RULE_LOADER),
            new Workload("life-history", new Soup(512, 512, "LifeHistory"), 16_384, "", RULE_LOADER));

    /** Gives a pattern file, which it may write in a folder. */
    private interface Input {
        Path file(Path folder) throws IOException;
    }

    private record Workload(String name, Input input, long generations, String lifeFlags, String gollyFlags) {

        boolean suitsHashLife() {
            return gollyFlags.startsWith(HASH) || (gollyFlags.equals(RULE_LOADER) && !(input instanceof Soup));
        }
    }

    /** Cells from SplitMix64 with seed 1, which is SplittableRandom's algorithm. Each draw is 64 cells of a row, bit 0 leftmost. */
    private record Soup(int width, int height, String rule) implements Input {

        @Override
        public Path file(Path folder) throws IOException {
            Path file = folder.resolve("soup" + hashCode() + ".rle");
            if (Files.notExists(file)) {
                SplittableRandom random = new SplittableRandom(1);
                try (Writer out = Files.newBufferedWriter(file)) {
                    out.write("#CXRLE Pos=" + -width / 2 + "," + -height / 2 + "\n");
                    out.write("x = " + width + ", y = " + height + ", rule = " + rule + "\n");
                    for (int y = 0; y < height; y++) {
                        for (int x = 0; x < width; x += Long.SIZE) {
                            out.write((x == 0 ? "" : "\n") + runs(random.nextLong()));
                        }
                        out.write(y + 1 < height ? "$\n" : "!\n");
                    }
                }
            }
            return file;
        }

        private static String runs(long cells) {
            StringBuilder text = new StringBuilder();
            for (int x = 0, length; x < Long.SIZE; x += length) {
                boolean alive = (cells >>> x & 1) != 0;
                length = Math.min(Long.SIZE - x, Long.numberOfTrailingZeros((alive ? ~cells : cells) >>> x));
                text.append(length > 1 ? length : "").append(alive ? 'o' : 'b');
            }
            return text.toString();
        }
    }

    private final String launcher;
    private final Path folder;
    private final Map<Workload, String> populations = new LinkedHashMap<>();

    private GollyComparison(String launcher, Path folder) {
        this.launcher = launcher;
        this.folder = folder;
    }

    public static void main(String[] args) throws Exception {
        List<String> known = Stream.concat(WORKLOADS.stream().map(Workload::name), MEASURES.stream())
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
        List<Workload> named =
                WORKLOADS.stream().filter(each -> names.contains(each.name())).toList();
        List<Workload> workloads = named.isEmpty() ? WORKLOADS : named;
        if (!named.isEmpty()) {
            againstGolly(named);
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
        for (Workload workload : workloads) {
            List<TimedRun> ours = new ArrayList<>();
            List<TimedRun> theirs = new ArrayList<>();
            for (int pair = 0; pair < PAIRS; pair++) {
                ours.add(life(workload, "", ""));
                theirs.add(bgolly(workload, workload.gollyFlags()));
            }
            row(
                    "| %s | %,d | %.2f | %.2f | %.1f | %.0f | %.0f |",
                    workload.name(),
                    Long.parseLong(population(workload)),
                    median(ours, TimedRun::seconds),
                    median(theirs, TimedRun::seconds),
                    median(theirs, TimedRun::seconds) / median(ours, TimedRun::seconds),
                    median(ours, TimedRun::megabytes),
                    median(theirs, TimedRun::megabytes));
        }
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

    /** Golly's final population, from a run of its own, since the timed flags may silence it. */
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

    private static Workload torus(String name, int width, int height) {
        return new Workload(name, new Soup(width, height, "B3/S23:T" + width + "," + height), 500, "", QUICK);
    }

    private static Input golly(String name) {
        return folder -> PATTERNS.resolve(name);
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
