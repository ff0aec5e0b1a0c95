package life.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** What a command line printed, and its exit status. */
record CommandResult(int status, String out, String err) {

    static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

    /** Runs the arguments with a glider on standard input. */
    static CommandResult of(Object... args) {
        return given(GLIDER, args);
    }

    static CommandResult given(String input, Object... args) {
        GuiLauncher none = file -> {
            throw new AssertionError("the window was opened");
        };
        return execute(none, input, args);
    }

    static CommandResult with(GuiLauncher window, Object... args) {
        return execute(window, "", args);
    }

    private static CommandResult execute(GuiLauncher window, String input, Object[] args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), piped(out), piped(err));
        int status = Commands.execute(
                terminal, window, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new CommandResult(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static StandardStream piped(OutputStream bytes) {
        return new StandardStream(bytes, StandardStream.Destination.PIPE, UTF_8);
    }

    /** Success, with these results and nothing on standard error. */
    static CommandResult printing(String out) {
        return new CommandResult(0, out, "");
    }
}
