package life.cli;

import picocli.CommandLine.Model.CommandSpec;

/**
 * One thing that {@code life} can be asked to do. It describes itself through picocli's builders and not its
 * annotations, because reading those takes longer than starting Java does.
 */
interface Subcommand {

    /** Its help and its arguments, which hold their values once a command line has been parsed. */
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
