package life.cli;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code life [FILE]}: opens the window. */
@Command(
        name = "life",
        customSynopsis = {"life [FILE]", "       life COMMAND FILE... [OPTIONS]"},
        description = "%nConway's Game of Life. With no command, it opens the window.%n",
        commandListHeading = "%nCommands, each with a --help of its own:%n",
        footer = {
            "%nExamples:",
            "  life \"Gosper glider gun\"",
            "  life run acorn.rle -g 5206 -o ash.rle",
            "  life identify xq4_153",
            "  life render Pulsar -o pulsar.gif"
        })
final class LifeCommand implements Callable<Integer> {

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A path, a library pattern's name or an apgcode.")
    private @Nullable String file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    private boolean version;

    private final Terminal terminal;
    private final Window window;

    LifeCommand(Terminal terminal, Window window) {
        this.terminal = terminal;
        this.window = window;
    }

    @Override
    public Integer call() {
        if (version) {
            terminal.println("Life " + versionNumber());
            return ExitCode.OK;
        }
        try {
            window.open(file == null ? new String[0] : new String[] {file});
            return ExitCode.OK;
        } catch (UnsupportedOperationException e) {
            terminal.warn("cannot open the window: " + e.getMessage() + "; the commands need none, see 'life --help'");
            return ExitCode.SOFTWARE;
        }
    }

    private static String versionNumber() {
        return Optional.ofNullable(LifeCommand.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse("(unpackaged)");
    }
}
