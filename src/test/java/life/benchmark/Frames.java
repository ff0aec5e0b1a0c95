package life.benchmark;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Measures the packaged app's window from outside, by watching a patch of the screen, and prints a Markdown table. It
 * needs a 1600 by 900 display of its own with a window manager, and runs from its source:
 *
 * <pre>java src/test/java/life/benchmark/Frames.java LAUNCHER [PATTERN]</pre>
 *
 * It times the first frame and plays soups at Max. Given a pattern, it also pans over that, and again during a leap.
 */
public final class Frames {

    private static final int SECONDS = Integer.getInteger("seconds", 10);
    private static final int SOUP_SIDE = 2048;
    private static final int PATCH = 96;
    private static final int MILLISECONDS_BETWEEN_LOOKS = 3;
    private static final int MILLISECONDS_TO_OPEN = 5000;

    private final String launcher;
    private final Path folder;
    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    private final Rectangle patch = new Rectangle(screen.width * 3 / 8, screen.height / 2, PATCH, PATCH);

    private Frames(String launcher, Path folder) throws AWTException {
        this.launcher = launcher;
        this.folder = folder;
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("life-frames");
        try {
            Frames frames = new Frames(args[0], folder);
            frames.timeFirstFrame();
            System.out.println(
                    "| Case | Frames a second | First after, ms | Longest gap, ms |\n| --- | --: | --: | --: |");
            frames.playSoup("soup on a torus at Max", ":T" + SOUP_SIDE);
            frames.playSoup("soup on the plane at Max", "");
            if (args.length > 1) {
                frames.pan(args[1]);
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    /** The first frame has come when the patch has more than two colours: the board, its grid and its cells. */
    private void timeFirstFrame() throws Exception {
        double[] seconds = new double[5];
        for (int run = 0; run < seconds.length; run++) {
            long start = System.nanoTime();
            Process app = start("10");
            while (app.isAlive() && Arrays.stream(look()).distinct().count() <= 2) {
                robot.delay(10);
            }
            seconds[run] = (System.nanoTime() - start) / 1e9;
            end(app);
        }
        Arrays.sort(seconds);
        System.out.printf(Locale.ROOT, "First frame: %.2f s%n%n", seconds[seconds.length / 2]);
    }

    private void playSoup(String name, String grid) throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        List<String> rows = Stream.generate(() -> random.ints(SOUP_SIDE, '0', '2')
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString())
                .limit(SOUP_SIDE)
                .toList();
        String cells = Files.write(folder.resolve("soup.txt"), rows).toString();
        String soup = folder.resolve("soup.rle").toString();
        start("10", "run", cells, "--rule", "B3/S23" + grid, "-o", soup).waitFor();
        Process app = start("max", soup);
        robot.delay(MILLISECONDS_TO_OPEN);
        type(KeyEvent.VK_ENTER);
        watch(name, look -> {});
        end(app);
    }

    private void pan(String pattern) throws Exception {
        Process app = start("10", pattern);
        robot.delay(MILLISECONDS_TO_OPEN);
        dragAndWatch("panning");
        robot.keyPress(KeyEvent.VK_CONTROL);
        type(KeyEvent.VK_G);
        robot.keyRelease(KeyEvent.VK_CONTROL);
        type(KeyEvent.VK_1, KeyEvent.VK_E, KeyEvent.VK_9, KeyEvent.VK_ENTER);
        dragAndWatch("panning during a leap of 10^9");
        end(app);
    }

    private void dragAndWatch(String name) {
        robot.mouseMove(patch.x, patch.y - 2 * PATCH);
        robot.mousePress(InputEvent.BUTTON3_DOWN_MASK);
        watch(name, look -> robot.mouseMove(patch.x + Math.abs(look % 200 - 100), patch.y - 2 * PATCH));
        robot.mouseRelease(InputEvent.BUTTON3_DOWN_MASK);
    }

    private void watch(String name, IntConsumer beforeEachLook) {
        long start = System.nanoTime();
        long changed = start;
        long first = 0;
        long longest = 0;
        int frames = 0;
        int[] last = look();
        for (int count = 0; System.nanoTime() - start < SECONDS * 1e9; count++) {
            beforeEachLook.accept(count);
            robot.delay(MILLISECONDS_BETWEEN_LOOKS);
            int[] now = look();
            long gap = System.nanoTime() - changed;
            first = frames == 0 ? gap : first;
            longest = frames == 0 ? 0 : Math.max(longest, gap);
            if (!Arrays.equals(now, last)) {
                frames++;
                changed = System.nanoTime();
                last = now;
            }
        }
        System.out.printf(
                Locale.ROOT, "| %s | %d | %d | %d |%n", name, frames / SECONDS, first / 1_000_000, longest / 1_000_000);
    }

    private int[] look() {
        return robot.createScreenCapture(patch).getRGB(0, 0, PATCH, PATCH, null, 0, PATCH);
    }

    private void type(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
            robot.delay(key == KeyEvent.VK_ENTER ? 0 : 200);
        }
    }

    /** Starts the app with settings of its own: a rate, and a window that fills the screen. */
    private Process start(String rate, String... arguments) throws IOException {
        Path settings = Files.createDirectories(folder.resolve("life")).resolve("settings-v1.properties");
        Files.write(
                settings, List.of("rate=" + rate, "window.width=" + screen.width, "window.height=" + screen.height));
        ProcessBuilder app = new ProcessBuilder(
                Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList());
        app.environment().put("XDG_CONFIG_HOME", folder.toString());
        app.environment().put("XDG_STATE_HOME", folder.toString());
        return app.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private void end(Process app) throws InterruptedException {
        app.destroyForcibly().waitFor();
        robot.delay(500);
    }
}
