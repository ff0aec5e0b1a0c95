package life;

import life.cli.Commands;
import life.cli.Terminal;

/** The entry point: runs a command, or opens the window. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        System.exit(execute(args));
    }

    static int execute(String... args) {
        Terminal terminal = Terminal.system();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> Commands.report(terminal, thrown));
        return Commands.execute(terminal, new JavaFxLauncher(), args);
    }
}
