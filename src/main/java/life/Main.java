package life;

import life.cli.Commands;
import life.cli.Terminal;

/** The one launcher: it runs a command, or opens the window. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        System.exit(execute(args));
    }

    static int execute(String... args) {
        return Commands.execute(Terminal.system(), new DesktopWindow(), args);
    }
}
