package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.Consumer;
import life.cli.Terminal.Destination;

/** What a command line printed, and its exit status. */
record CommandResult(int status, String out, String err) {

    static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

    /** Runs the arguments with a glider on standard input. */
    static CommandResult of(Object... args) {
        return given(GLIDER, args);
    }

    static CommandResult given(String input, Object... args) {
        Consumer<String[]> none = file -> {
            throw new AssertionError("the window was opened");
        };
        return execute(none, input, args);
    }

    static CommandResult with(Consumer<String[]> window, Object... args) {
        return execute(window, "", args);
    }

    private static CommandResult execute(Consumer<String[]> window, String input, Object[] args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = terminal(input, out, err, Destination.PIPE);
        int status = Subcommands.execute(
                terminal, window, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new CommandResult(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Terminal terminal(String input, OutputStream out, OutputStream err, Destination destination) {
        return new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintStream(err, true, UTF_8),
                destination,
                UTF_8);
    }

    /** Success, with these results and nothing on standard error. */
    static CommandResult printing(String out) {
        return new CommandResult(0, out, "");
    }
}
