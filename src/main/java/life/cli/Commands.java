package life.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import life.cli.StandardStream.Destination;
import life.cli.StandardStream.OutputLostException;
import life.text.Failures;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** Parses and runs a command line. Every failure ends as one line on standard error and an exit status. */
public final class Commands {

    private Commands() {}

    /** Returns the exit status: 0 for success, 1 if anything failed, or 2 for wrong usage. */
    public static int execute(Terminal terminal, GuiLauncher window, String... args) {
        Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(terminal));
        commands.put("identify", () -> new IdentifyCommand(terminal));
        commands.put("census", () -> new CensusCommand(terminal));
        commands.put("render", () -> new RenderCommand(terminal));
        commands.put("search", () -> new SearchCommand(terminal));
        commands.put("merge", () -> new MergeCommand(terminal));
        Supplier<Subcommand> named = args.length == 0 ? null : commands.get(args[0]);
        return named == null
                ? execute(terminal, "life", new WindowCommand(terminal, window, commands), args)
                : execute(terminal, "life " + args[0], named.get(), Arrays.copyOfRange(args, 1, args.length));
    }

    private static int execute(Terminal terminal, String name, Subcommand command, String[] args) {
        try {
            CommandLine line = new CommandLine(command.spec.name(name));
            int status = ExitCode.OK;
            if (line.parseArgs(args).isUsageHelpRequested()) {
                terminal.out().print(line.getUsageMessage());
            } else {
                status = command.execute();
            }
            terminal.out().flush();
            return status;
        } catch (ParameterException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            terminal.printError("Try '" + name + " --help'.\n");
            return ExitCode.USAGE;
        } catch (RuntimeException | Error e) {
            report(terminal, e);
            return ExitCode.SOFTWARE;
        }
    }

    /** Prints the cause of a failure in one line, unless it is that a pipe was closed, as {@code head} does. */
    public static void report(Terminal terminal, Throwable thrown) {
        if (!(thrown instanceof OutputLostException && terminal.out().destination() == Destination.PIPE)) {
            terminal.warn(Failures.describe(thrown));
        }
    }
}
