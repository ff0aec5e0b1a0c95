package life.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import life.cli.Terminal.Destination;
import life.cli.Terminal.OutputLostException;
import life.text.Failures;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;

/** Parses and runs a command line. Every failure ends as one line on standard error and an exit status. */
public final class Subcommands {

    private Subcommands() {}

    /**
     * Returns the exit status: 0 for success, 1 if anything failed, or 2 for wrong usage.
     *
     * @param window shows the window with these patterns until it is closed. It is called if no subcommand is named.
     */
    public static int execute(Consumer<String[]> window, String... args) {
        Terminal terminal = Terminal.system();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> report(terminal, thrown));
        return execute(terminal, window, args);
    }

    /** Only the subcommand that is named is created, which keeps the start short. */
    static int execute(Terminal terminal, Consumer<String[]> window, String... args) {
        Map<String, Supplier<Subcommand>> byName = new LinkedHashMap<>();
        byName.put("run", () -> new RunSubcommand(terminal));
        byName.put("identify", () -> new IdentifySubcommand(terminal));
        byName.put("census", () -> new CensusSubcommand(terminal));
        byName.put("render", () -> new RenderSubcommand(terminal));
        byName.put("search", () -> new SearchSubcommand(terminal));
        byName.put("merge", () -> new MergeSubcommand(terminal));
        byName.put("find", () -> new FindSubcommand(terminal));
        byName.put("script", () -> new ScriptSubcommand(terminal));
        Supplier<Subcommand> named = args.length == 0 ? null : byName.get(args[0]);
        return named == null
                ? parseAndRun("life", new WindowSubcommand(terminal, window, byName), args)
                : parseAndRun("life " + args[0], named.get(), Arrays.copyOfRange(args, 1, args.length));
    }

    private static int parseAndRun(String name, Subcommand subcommand, String[] args) {
        Terminal terminal = subcommand.terminal;
        try {
            CommandLine line = new CommandLine(subcommand.spec.name(name));
            int status = ExitCode.OK;
            if (line.parseArgs(args).isUsageHelpRequested()) {
                // Left to itself, picocli colours the text even in a file or a pipe if the shell is Git Bash.
                terminal.print(
                        line.getUsageMessage(terminal.destination() == Destination.CONSOLE ? Ansi.AUTO : Ansi.OFF));
            } else {
                status = subcommand.execute();
            }
            terminal.flush();
            return status;
        } catch (ParameterException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            terminal.err().print("Try '" + name + " --help'.\n");
            return ExitCode.USAGE;
        } catch (IOException | RuntimeException | Error e) {
            report(terminal, e);
            return ExitCode.SOFTWARE;
        }
    }

    /** Prints the cause of a failure. A closed pipe gets no message, because programs such as head close it on purpose. */
    private static void report(Terminal terminal, Throwable thrown) {
        if (!(thrown instanceof OutputLostException && terminal.destination() == Destination.PIPE)) {
            terminal.warn(Failures.describe(thrown));
        }
    }
}
