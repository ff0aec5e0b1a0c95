package life.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import life.cli.Terminal.OutputLostException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** Runs a command line. Whatever goes wrong ends as a line of text and an exit status. */
public final class Commands {

    private Commands() {}

    /** The exit status: 0, or 1 if anything failed, or 2 for wrong usage. */
    public static int execute(Terminal terminal, Window window, String... args) {
        Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(terminal));
        commands.put("identify", () -> new IdentifyCommand(terminal));
        commands.put("census", () -> new CensusCommand(terminal));
        commands.put("render", () -> new RenderCommand(terminal));
        Supplier<Subcommand> named = args.length == 0 ? null : commands.get(args[0]);
        return named == null
                ? execute(terminal, "life", new WindowCommand(terminal, window, commands), args)
                : execute(terminal, "life " + args[0], named.get(), Arrays.copyOfRange(args, 1, args.length));
    }

    private static int execute(Terminal terminal, String name, Subcommand command, String[] args) {
        try {
            CommandLine line = new CommandLine(command.describe().name(name));
            int status = ExitCode.OK;
            if (line.parseArgs(args).isUsageHelpRequested()) {
                terminal.print(line.getUsageMessage());
            } else {
                status = command.execute();
            }
            terminal.flush();
            return status;
        } catch (ParameterException | UsageException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            terminal.show("Try '" + name + " --help'.\n");
            return ExitCode.USAGE;
        } catch (RuntimeException | Error e) {
            report(terminal, e);
            return ExitCode.SOFTWARE;
        }
    }

    /** Says in one line what went wrong, unless it is only that the reader of the results has stopped reading. */
    public static void report(Terminal terminal, Throwable thrown) {
        if (!(thrown instanceof OutputLostException lost && lost.isClosedPipe())) {
            terminal.warn(FailureReport.of(thrown).text());
        }
    }
}
