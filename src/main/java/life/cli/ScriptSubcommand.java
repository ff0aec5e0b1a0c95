package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.core.error.RefusalException;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.Reading;
import life.library.PatternSource;
import life.script.Layer;
import life.script.Layers;
import life.script.Script;
import life.script.ScriptFolders;
import life.store.AppDirectories;
import life.text.Failures;
import picocli.CommandLine.ExitCode;

/** {@code life script}: runs a Python script on a pattern, or on an empty board. */
final class ScriptSubcommand extends BoardSubcommand {

    private boolean exitedWithError;

    ScriptSubcommand(Terminal terminal) {
        super(
                terminal,
                "Run a Python script that was written for Golly or for Life.",
                Argument.positional(
                        "FILE",
                        "1..*",
                        "The script, and then any pattern for it to start from, as the command run takes one."));
        spec.usageMessage().customSynopsis("life script FILE.py [PATTERN] [-o=OUT] [--json]");
        declare(files, output, json);
    }

    @Override
    int execute() {
        if (arguments().size() > 2) {
            throw usageError("give one script, and at most one pattern");
        }
        int status = processAll(arguments().subList(0, 1));
        return exitedWithError ? ExitCode.SOFTWARE : status;
    }

    @Override
    Reading read(String script, PatternReader reader) throws IOException {
        String pattern = patternArgument().orElse(null);
        return pattern == null ? reader.readEmpty() : Failures.naming(pattern, () -> super.read(pattern, reader));
    }

    /** Standard output belongs to the script, unless JSON is asked for. */
    @Override
    Optional<Report> process(Reading reading, ProgressLine progress) throws IOException {
        return super.process(reading, progress).filter(report -> json.or(false));
    }

    @Override
    Pattern resultFor(Reading reading, ProgressLine progress) throws IOException {
        Optional<Path> file = patternArgument().flatMap(PatternSource::fileOf).map(Path::toAbsolutePath);
        String name = file.map(path -> String.valueOf(path.getFileName()))
                .or(this::patternArgument)
                .orElse("untitled");
        Layers layers = new Layers(List.of(Layer.of(reading.pattern(), name, file)), 0);
        AppDirectories folders = AppDirectories.ofThisUser();
        TerminalFrontEnd frontEnd = new TerminalFrontEnd(terminal);
        Script script = new Script(ScriptFolders.find(arguments().get(0), folders.scripts()), folders, frontEnd);
        Script.Result result;
        try (StopSignal signal = new StopSignal()) {
            signal.onSignal(script::stop);
            result = script.run(layers, Runtime.getRuntime().maxMemory() / 2);
        } finally {
            if (json.or(false) || output.value().isPresent()) {
                frontEnd.endLine();
            }
        }
        RefusalException.require(result != Script.Result.STOPPED, "it was stopped");
        exitedWithError = result == Script.Result.EXITED_WITH_ERROR;
        return layers.current().pattern();
    }

    private List<String> arguments() {
        return files.or(List.of());
    }

    private Optional<String> patternArgument() {
        return arguments().stream().skip(1).findFirst();
    }
}
