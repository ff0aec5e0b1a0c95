package life.cli;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.concurrent.Abandonable;
import life.concurrent.CancellationToken;
import life.core.error.RefusalException;
import life.script.FrontEnd;
import life.script.Layers;
import life.text.Failures;

/** Shows a script's messages on standard error, and answers its questions from standard input. */
final class TerminalFrontEnd implements FrontEnd {

    private final Terminal terminal;
    private final BufferedReader input;
    private String clipboard = "";
    private boolean isLineOpen;

    TerminalFrontEnd(Terminal terminal) {
        this.terminal = terminal;
        this.input = new BufferedReader(new InputStreamReader(terminal.in(), terminal.charset()));
    }

    @Override
    public void print(String text) {
        terminal.print(text);
        terminal.flush();
        isLineOpen = !text.endsWith("\n");
    }

    /** Ends the script's last line of output, unless the script did. */
    void endLine() {
        if (isLineOpen) {
            print("\n");
        }
    }

    @Override
    public void printError(String text) {
        terminal.err().print(text);
    }

    /** Scripts show blank text to clear Golly's status bar. */
    @Override
    public void show(String message, boolean isError) {
        if (!message.isBlank()) {
            printError(message + "\n");
        }
    }

    @Override
    public void update(Layers layers) {}

    /** An empty line takes the initial text. */
    @Override
    public Optional<String> askText(String prompt, String initial) {
        show(initial.isEmpty() ? prompt : prompt + " [" + initial + "]", false);
        // Reading cannot be interrupted, so Ctrl+C would otherwise have to wait for a line.
        return Optional.ofNullable(Abandonable.compute(input::readLine, CancellationToken.never()))
                .map(line -> line.isEmpty() ? initial : line);
    }

    /** An answer may be shortened, as in "y" for "Yes". */
    @Override
    public String askChoice(String question, List<String> answers) {
        if (answers.size() == 1) {
            show(question, false);
            return answers.get(0);
        }
        String prompt = question + " (" + String.join(", ", answers) + ")";
        String typed = askText(prompt, answers.get(0)).orElse(answers.get(0)).strip();
        return Stream.concat(answers.stream().filter(typed::equalsIgnoreCase), answers.stream())
                .filter(answer -> answer.regionMatches(true, 0, typed, 0, typed.length()))
                .findFirst()
                .orElseThrow(() ->
                        new RefusalException(Failures.quote(typed) + " is none of " + String.join(", ", answers)));
    }

    /** A typed path starts from the terminal's folder, and not from the script's. */
    @Override
    public Optional<Path> askFile(FileKind kind, String title, Path folder, String name) {
        String suggestion = name.isEmpty() ? "" : folder.resolve(name).toString();
        return Optional.of(askText(title, suggestion).orElse(suggestion))
                .filter(path -> !path.isEmpty())
                .map(path -> Path.of(path).toAbsolutePath());
    }

    @Override
    public String clipboard() {
        return clipboard;
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }
}
