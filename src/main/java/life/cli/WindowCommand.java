package life.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import life.core.error.RefusalException;
import life.format.Apgcode;
import life.library.Library;
import life.library.PatternSource;
import life.text.Version;
import picocli.CommandLine.ExitCode;

/** {@code life} with no subcommand. It opens the window, and its help lists the subcommands. */
final class WindowCommand extends Subcommand {

    private final Argument<List<String>> file = Argument.files("0..*");
    private final Argument<Boolean> version = Argument.flag("-V --version", "Show the version.");

    private final GuiLauncher window;

    WindowCommand(Terminal terminal, GuiLauncher window, Map<String, Supplier<Subcommand>> commands) {
        super(terminal, "Conway's Game of Life. With no command, it opens the window.");
        this.window = window;
        declare(file, version);
        spec.usageMessage().sectionMap().put(SECTION_KEY_COMMAND_LIST, help -> listOf(commands));
        spec.usageMessage()
                .customSynopsis("life [FILE]...", "       life COMMAND FILE... [OPTIONS]")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  life \"Gosper glider gun\"",
                        "  life run Acorn -g 5206 -o ash.rle",
                        "  life identify xq4_153",
                        "  life render Pulsar -o pulsar.gif");
    }

    @Override
    int execute() {
        if (version.or(false)) {
            terminal.out().print(Version.text() + "\n");
            return ExitCode.OK;
        }
        List<String> files = file.or(List.of());
        if (files.size() > 1 && namesNoPattern(files.get(0))) {
            throw usageError("'" + files.get(0) + "' is not a command, a file or a pattern in the library");
        }
        try {
            window.open(files.toArray(String[]::new));
            return ExitCode.OK;
        } catch (RefusalException e) {
            terminal.warn("cannot open the window: " + e.getMessage() + "; for the commands, see 'life --help'");
            return ExitCode.SOFTWARE;
        }
    }

    /** Such an argument before a file is probably a mistyped command, as in {@code life rnu glider.rle}. */
    private static boolean namesNoPattern(String argument) {
        return !argument.equals("-")
                && PatternSource.fileOf(argument).isEmpty()
                && Library.find(argument).isEmpty()
                && !Apgcode.looksLike(argument);
    }

    private static String listOf(Map<String, Supplier<Subcommand>> commands) {
        StringBuilder list = new StringBuilder("\nCommands, each with a --help of its own:\n");
        commands.forEach((name, command) -> {
            String summary = command.get().spec.usageMessage().description()[0];
            list.append("  %-9s %s%n".formatted(name, summary));
        });
        return list.toString();
    }
}
