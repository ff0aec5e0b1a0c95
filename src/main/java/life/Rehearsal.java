package life;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.format.Pattern;
import life.format.PatternWriter;

/** Does a little of what users do, while the build records it for the packaged app's start-up caches. */
final class Rehearsal {

    private static final List<String> COMMANDS = List.of(
            "--help",
            "run soup.rle -g 100 --json -o soup.mc",
            "run soup.mc -g 100 --every 10 -o soup.rle.gz",
            "run soup.rle.gz -g 100 --engine tile --rule B36/S23:T200,200",
            "run soup.rle -g 100 --engine hash",
            "run large.rle -g 1000 --rule B3/S23:T1024,1024",
            "identify Glider xp2_7 soup.rle --limit 10",
            "census soup.rle --limit 10 --json");

    private Rehearsal() {}

    /** The argument is the cache to rehearse for: {@code commands} or {@code window}. */
    public static void main(String[] args) throws IOException {
        if (args[0].equals("commands")) {
            rehearseCommands();
        }
        System.exit(0);
    }

    private static void rehearseCommands() throws IOException {
        writeSoup("soup.rle", 16);
        writeSoup("large.rle", 1024);
        for (String command : COMMANDS) {
            if (Main.execute(command.split(" ")) != 0) {
                throw new IOException("'life " + command + "' failed");
            }
        }
    }

    private static void writeSoup(String name, int side) throws IOException {
        Box area = new Box(-side / 2, -side / 2, side, side);
        Board soup = Board.empty(Edges.INFINITE).withRandom(area, 0.5, new SplittableRandom(1));
        PatternWriter.write(Pattern.of(soup), Path.of(name));
    }
}
