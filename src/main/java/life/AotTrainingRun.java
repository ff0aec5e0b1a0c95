package life;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.tools.RandomFill;
import life.format.Description;
import life.format.Pattern;
import life.format.PatternWriter;
import life.ui.LifeApplication;

/**
 * The training runs for the packaged app's start-up caches. While one runs, the JVM records the classes that it loads
 * and, from JDK 25 on, its method profiles. It writes files in the current folder.
 */
final class AotTrainingRun {

    private static final List<String> COMMANDS = List.of(
            "--help",
            "--version",
            "run soup.rle -g 200 --rule 345/2/4 --json",
            "run soup.rle -g 200 --rule 345/2/4 --engine hash",
            "run medium.rle -g 200 --rule LifeHistory",
            "run soup.rle -g 200 --rule LifeHistory --engine hash",
            "run soup.rle -g 200 --rule WireWorld -o wires.mc",
            "run wires.mc -g 200 --engine hash --json",
            "run medium.rle -g 20 --rule R5,C0,M1,S34..58,B34..45,NM:T256,256",
            "run soup.rle -g 100 --json -o soup.mc",
            "run soup.mc -g 100 --every 10 -o soup.rle.gz",
            "run soup.rle.gz -g 100 --engine tile --rule B36/S23:T200,200",
            "run soup.rle -g 100 --engine hash",
            "run Acorn -g 1e6 -o acorn.mc.gz",
            "run acorn.mc.gz soup.rle Pulsar -g 1e9 --json",
            "run medium.rle -g 20000 --engine hash",
            "run large.rle -g 6000 --rule B3/S23:T1500,1500",
            "run large.rle -g 50 --every 1 -o result.rle",
            "identify Glider xp2_7 soup.rle --limit 10",
            "census soup.rle --limit 10 --json",
            "find parent Pulsar --json",
            "find spaceship --period 3 --dy=-1 --box 16,5",
            "find eater Glider --box 4,4,4,4 --within 12",
            "find collision Block --gliders 2",
            "search --seed training -n 200 -o search.json",
            "merge search.json --json");

    private static final int WINDOW_SECONDS = 2;

    private AotTrainingRun() {}

    /** The argument names the training run: {@code commands}, {@code window} or {@code window-classes}. */
    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "commands" -> runCommands();
            case "window" -> openWindow();
            case "window-classes" -> loadWindowClasses();
            default -> throw new IllegalArgumentException("Unknown training run: " + args[0]);
        }
        System.exit(0);
    }

    private static void runCommands() throws IOException {
        writeSoup("soup.rle", 16);
        writeSoup("medium.rle", 200);
        writeSoup("large.rle", 1500);
        for (String command : COMMANDS) {
            execute(command.split(" "));
        }
    }

    private static void openWindow() throws IOException {
        LifeApplication.quitAfter(WINDOW_SECONDS);
        execute();
    }

    /** Replaces the window's training run on a machine with no display: loads all classes outside the JDK. */
    private static void loadWindowClasses() throws IOException {
        execute("--version");
        for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
            if (!module.name().startsWith("java.") && !module.name().startsWith("jdk.")) {
                loadClassesOf(module);
            }
        }
    }

    private static void loadClassesOf(ResolvedModule resolved) throws IOException {
        Module module = ModuleLayer.boot().findModule(resolved.name()).orElseThrow();
        try (ModuleReader reader = resolved.reference().open()) {
            reader.list()
                    .filter(name -> name.endsWith(".class") && name.contains("/"))
                    .forEach(name -> load(module, name.replace(".class", "").replace('/', '.')));
        }
    }

    private static void load(Module module, String className) {
        try {
            Class.forName(module, className);
        } catch (LinkageError ignored) {
            // The class extends one in an optional module that is not in the runtime, so the app never loads it.
        }
    }

    private static void execute(String... args) throws IOException {
        if (Main.execute(args) != 0) {
            throw new IOException("'life " + String.join(" ", args) + "' failed");
        }
    }

    /** Writes a random square, centred on the origin, in which about half of the cells are alive. */
    private static void writeSoup(String name, int side) throws IOException {
        Box square = new Box(-side / 2, -side / 2, side, side);
        Board soup = RandomFill.of(Board.empty(Edges.INFINITE), square, 0.5, new SplittableRandom(1));
        PatternWriter.write(new Pattern(new Moment(soup, 0), new Description(name, "", List.of())), Path.of(name));
    }
}
