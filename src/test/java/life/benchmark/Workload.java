package life.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;

/** A pattern and a number of generations that Life and {@code bgolly} both run, each with its own flags. */
record Workload(String name, Workload.Input input, long generations, String lifeFlags, String gollyFlags) {

    private static final Path PATTERNS = Path.of(System.getProperty("patterns", "/usr/share/golly/Patterns"));
    static final String QUICK = "-q -q";
    private static final String HASH = "-a HashLife -M 4000 -q -q";
    private static final String RULE_LOADER =
            "-a RuleLoader -M 4000 -q -q -s " + PATTERNS.resolveSibling("Rules") + "/";

    /** The folder with the computers that do not come with Golly. docs/performance.md lists its files. */
    private static final Path COMPUTERS = Path.of(System.getProperty("computers", "computers"));

    static final Workload DAY_AND_NIGHT =
            new Workload("day-and-night", new Soup(2048, 2048, "B3678/S34678"), 8192, "", QUICK);

    static final List<Workload> FIXED = List.of(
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

    /** Computers and machines, which people run for hours. Golly prints only the first and last populations. */
    static final List<Workload> LONG = List.of(
            longRun(COMPUTERS.resolve("QFT_print.mc"), 22, COMPUTERS),
            longRun(COMPUTERS.resolve("Tetris.mc"), 22, COMPUTERS),
            longRun(COMPUTERS.resolve("QFT_print_metafied.mc"), 28),
            longRun(COMPUTERS.resolve("mandelbrot_s32_i14.mc.gz"), 33),
            longRun(PATTERNS.resolve("HashLife/linear-propagator-p237228340.mc.gz"), 24),
            longRun(PATTERNS.resolve("HashLife/broken-lines.mc"), 23),
            longRun(PATTERNS.resolve("Life/Oscillators/p103079214841.rle"), 28),
            longRun(PATTERNS.resolve("WireWorld/primes.mc"), 25, PATTERNS.resolveSibling("Rules")));

    /** Gives a pattern file, which it may write in a folder. */
    interface Input {
        Path file(Path folder) throws IOException;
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

    boolean suitsHashLife() {
        return gollyFlags.startsWith(HASH) || (gollyFlags.equals(RULE_LOADER) && !(input instanceof Soup));
    }

    static Workload torus(String name, int width, int height) {
        return new Workload(name, new Soup(width, height, "B3/S23:T" + width + "," + height), 500, "", QUICK);
    }

    private static Input golly(String name) {
        return folder -> PATTERNS.resolve(name);
    }

    private static Workload longRun(Path file, int exponent) {
        return longRun(file, exponent, "-a HashLife");
    }

    private static Workload longRun(Path file, int exponent, Path rules) {
        return longRun(file, exponent, "-a RuleLoader -s '" + rules + "/'");
    }

    private static Workload longRun(Path file, int exponent, String algorithm) {
        return new Workload(file.getFileName().toString(), folder -> file, 1L << exponent, "", algorithm + " -M 8000");
    }
}
