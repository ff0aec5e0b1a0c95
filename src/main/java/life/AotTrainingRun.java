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
import life.format.Pattern;
import life.format.PatternWriter;
import life.ui.ClosingTime;

/** Does a little of what users do, while the build records it for the packaged app's start-up caches. */
final class AotTrainingRun {

    private static final List<String> COMMANDS = List.of(
            "--help",
            "run soup.rle -g 100 --json -o soup.mc",
            "run soup.mc -g 100 --every 10 -o soup.rle.gz",
            "run soup.rle.gz -g 100 --engine tile --rule B36/S23:T200,200",
            "run soup.rle -g 100 --engine hash",
            "run large.rle -g 6000 --rule B3/S23:T1500,1500",
            "run large.rle -g 50 --every 1",
            "identify Glider xp2_7 soup.rle --limit 10",
            "census soup.rle --limit 10 --json");

    private static final int WINDOW_SECONDS = 2;

    private AotTrainingRun() {}

    /** The argument is what to rehearse: {@code commands}, {@code window} or {@code window-classes}. */
    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "commands" -> rehearseCommands();
            case "window" -> rehearseWindow();
            default -> loadWindowClasses();
        }
        System.exit(0);
    }

    private static void rehearseCommands() throws IOException {
        writeSoup("soup.rle", 16);
        writeSoup("large.rle", 1500);
        for (String command : COMMANDS) {
            perform(command.split(" "));
        }
    }

    private static void rehearseWindow() throws IOException {
        ClosingTime.after(WINDOW_SECONDS);
        perform();
    }

    /** With no display the window cannot open, but its classes can still be loaded and checked. */
    private static void loadWindowClasses() throws IOException {
        perform("--version");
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
        } catch (LinkageError optionalPart) {
            // It extends a class of a module that the app does without, so the window will not load it either.
        }
    }

    private static void perform(String... args) throws IOException {
        if (Main.execute(args) != 0) {
            throw new IOException("'life " + String.join(" ", args) + "' failed");
        }
    }

    private static void writeSoup(String name, int side) throws IOException {
        Box area = new Box(-side / 2, -side / 2, side, side);
        Board soup = Board.empty(Edges.INFINITE).withRandom(area, 0.5, new SplittableRandom(1));
        PatternWriter.write(Pattern.of(soup), Path.of(name));
    }
}
