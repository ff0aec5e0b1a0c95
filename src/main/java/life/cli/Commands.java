package life.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import life.cli.Terminal.OutputLostException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** Runs a command line. Whatever goes wrong ends as a line of text and an exit status. */
public final class Commands {

    private Commands() {}

    /** The exit status: 0, or 1 if anything failed, or 2 for wrong usage. */
    public static int execute(Terminal terminal, Window window, String... args) {
        try {
            return parseAndRun(terminal, window, args);
        } catch (RuntimeException | Error e) {
            return failed(terminal, e);
        }
    }

    private static int parseAndRun(Terminal terminal, Window window, String[] args) {
        CommandLine line = new CommandLine(new LifeCommand(terminal, window));
        subcommandsFor(args, terminal).forEach(line::addSubcommand);
        StringWriter help = new StringWriter();
        int status = line.setOut(new PrintWriter(help))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, given) -> misused(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(terminal, e))
                .execute(args);
        if (status == ExitCode.OK) {
            terminal.print(help.toString());
            terminal.flush();
        }
        return status;
    }

    /** Just the command that is named first, if one is: picocli takes milliseconds to study each. */
    private static Map<String, Object> subcommandsFor(String[] args, Terminal terminal) {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("run", new RunCommand(terminal));
        all.put("identify", new IdentifyCommand(terminal));
        all.put("census", new CensusCommand(terminal));
        all.put("render", new RenderCommand(terminal));
        return args.length > 0 && all.containsKey(args[0]) ? Map.of(args[0], all.get(args[0])) : all;
    }

    private static int misused(Terminal terminal, ParameterException e) {
        terminal.warn(String.valueOf(e.getMessage()));
        terminal.show("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.\n");
        return ExitCode.USAGE;
    }

    private static int failed(Terminal terminal, Throwable e) {
        if (!(e instanceof OutputLostException lost && lost.isClosedPipe())) {
            terminal.warn(Failure.of(e).text());
        }
        return ExitCode.SOFTWARE;
    }
}
