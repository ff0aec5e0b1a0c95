package life.cli;

import picocli.CommandLine.Model.CommandSpec;

/**
 * A subcommand of {@code life}, such as {@code run}. It declares its options with picocli's builders, because reading
 * annotations would take longer than starting the JVM.
 */
interface Subcommand {

    /** The help text and the arguments. After parsing, each {@link Argument} holds its value. */
    CommandSpec describe();

    /**
     * Does the work, and returns the exit status.
     *
     * @throws UsageException if the arguments do not go together
     */
    int execute();

    static CommandSpec spec(String summary, Argument<?>... arguments) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage()
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .description(summary)
                .sortOptions(false)
                .sortSynopsis(false);
        spec.parser().expandAtFiles(false);
        for (Argument<?> argument : arguments) {
            spec.add(argument.spec());
        }
        return spec.add(Argument.help().spec());
    }
}
