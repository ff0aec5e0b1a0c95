package life;

import life.cli.Subcommands;
import life.io.ErrorLog;
import life.store.AppDirectories;
import life.ui.LifeApplication;

/** The entry point: runs a subcommand, or opens the window. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        System.setProperty(
                ErrorLog.PROPERTY, AppDirectories.ofThisUser().errorLog().toString());
        System.exit(execute(args));
    }

    static int execute(String... args) {
        // A lambda, unlike a method reference, loads no JavaFX class until it is called.
        return Subcommands.execute(patterns -> LifeApplication.open(patterns), args);
    }
}
