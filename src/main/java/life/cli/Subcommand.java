package life.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * A subcommand of {@code life}, such as {@code run}. It declares its options with picocli's builders, because reading
 * annotations would add half to the time of a short run.
 */
abstract class Subcommand {

    final Terminal terminal;

    /** The help text and the arguments. */
    final CommandSpec spec = CommandSpec.create();

    Subcommand(Terminal terminal, String summary) {
        this.terminal = terminal;
        spec.usageMessage()
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .description(summary)
                .sortOptions(false)
                .sortSynopsis(false);
        spec.parser().expandAtFiles(false);
    }

    /** Does the work, and returns the exit status. By now, each {@link Argument} holds its value. */
    abstract int execute() throws IOException;

    /** Declares the arguments, in the order that the help lists them. */
    final void declare(Argument<?>... arguments) {
        for (Argument<?> argument : arguments) {
            spec.add(argument.spec());
        }
        spec.add(Argument.help().spec());
    }

    /** The error for arguments that are each valid, but cannot be used together. It leads to exit status 2. */
    final ParameterException usageError(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
