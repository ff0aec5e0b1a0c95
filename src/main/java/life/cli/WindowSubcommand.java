package life.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import life.format.Apgcode;
import life.library.Library;
import life.library.PatternSource;
import life.text.Version;
import picocli.CommandLine.ExitCode;

/** What {@code life} does if no subcommand is named: it opens the window. Its help lists the other subcommands. */
final class WindowSubcommand extends Subcommand {

    private final Argument<List<String>> file = Argument.files("0..*");
    private final Argument<Boolean> version = Argument.flag("-V --version", "Show the version.");

    private final Consumer<String[]> window;

    WindowSubcommand(Terminal terminal, Consumer<String[]> window, Map<String, Supplier<Subcommand>> subcommands) {
        super(terminal, "Conway's Game of Life. With no command, it opens the window.");
        this.window = window;
        declare(file, version);
        spec.usageMessage().sectionMap().put(SECTION_KEY_COMMAND_LIST, help -> listOf(subcommands));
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
            terminal.print(Version.text() + "\n");
            return ExitCode.OK;
        }
        List<String> files = file.or(List.of());
        if (files.size() > 1 && namesNoPattern(files.get(0))) {
            throw usageError("'" + files.get(0) + "' is not a command, a file or a pattern in the library");
        }
        try {
            window.accept(files.toArray(String[]::new));
            return ExitCode.OK;
        } catch (RuntimeException e) {
            // These are the two ways in which JavaFX reports that it has no display, or that a system library is
            // missing.
            if (!(e instanceof UnsupportedOperationException || e.getCause() instanceof UnsatisfiedLinkError)) {
                throw e;
            }
            terminal.warn("cannot open the window, which needs a display and, on Linux, GTK 3 (on Debian, libgtk-3-0);"
                    + " for the commands, see 'life --help'");
            return ExitCode.SOFTWARE;
        }
    }

    /** A first argument that names no pattern is probably a mistyped subcommand, as in {@code life rnu glider.rle}. */
    private static boolean namesNoPattern(String argument) {
        return !argument.equals("-")
                && PatternSource.fileOf(argument).isEmpty()
                && Library.find(argument).isEmpty()
                && !Apgcode.looksLike(argument);
    }

    private static String listOf(Map<String, Supplier<Subcommand>> subcommands) {
        StringBuilder list = new StringBuilder("\nCommands, each with a --help of its own:\n");
        subcommands.forEach((name, subcommand) -> {
            String summary = subcommand.get().spec.usageMessage().description()[0];
            list.append("  %-9s %s%n".formatted(name, summary));
        });
        return list.toString();
    }
}
