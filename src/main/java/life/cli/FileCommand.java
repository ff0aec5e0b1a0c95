package life.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.cli.StandardStream.OutputLostException;
import life.core.error.RefusalException;
import life.format.PatternReader;
import life.format.Reading;
import life.format.rule.RuleFiles;
import life.library.PatternSource;
import life.store.AppDirectories;
import life.text.Failures;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** A command that reads each FILE, processes it and prints a report. A file that fails does not stop the others. */
abstract class FileCommand extends Subcommand {

    final Argument<List<String>> files;
    final Argument<String> rule = Argument.option(
            "--rule",
            "RULE",
            text -> text,
            "Replace the file's rule, and its grid if one is named, as in B36/S23:T100,60.");
    final Argument<List<Path>> ruleFolders = new Argument<>(OptionSpec.builder("--rules")
            .paramLabel("DIR")
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .description("Also look for rule files in this folder. It may be repeated.")
            .build());
    final Argument<Boolean> json = Argument.flag("--json", "Print one JSON object a line.");

    FileCommand(Terminal terminal, String summary, String fileArity) {
        super(terminal, summary);
        files = Argument.files(fileArity);
    }

    /** Does the work on one pattern. It returns no report if there is nothing more to print. */
    abstract Optional<Report> process(Reading reading, ProgressLine progress) throws IOException;

    @Override
    int execute() {
        PatternReader reader = reader();
        int status = ExitCode.OK;
        for (String file : files.or(List.of())) {
            try {
                readAndProcess(file, reader).ifPresent(report -> print(file, report));
                terminal.out().flush();
            } catch (OutputLostException e) {
                throw e;
            } catch (IOException | RuntimeException | VirtualMachineError e) {
                if (RuleFiles.isMissing(e)) {
                    throw badRule(e);
                }
                printFailure(file, Failures.describe(e));
                status = ExitCode.SOFTWARE;
            }
        }
        return status;
    }

    private PatternReader reader() {
        List<Path> folders = new ArrayList<>(ruleFolders.or(List.of()));
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw usageError("Invalid value for option '--rules': " + folder + " is not a folder");
            }
        }
        folders.add(AppDirectories.ofThisUser().rules());
        PatternReader reader = new PatternReader().withAllAutomata(folders);
        try {
            return rule.value().map(reader::withRule).orElse(reader);
        } catch (RefusalException refusal) {
            throw badRule(refusal);
        }
    }

    private ParameterException badRule(Throwable failure) {
        return usageError("Invalid value for option '--rule': " + Failures.describe(failure));
    }

    private Optional<Report> readAndProcess(String file, PatternReader reader) throws IOException {
        try (ProgressLine progress = new ProgressLine(terminal, System::nanoTime)) {
            Reading reading = PatternSource.read(file, reader, terminal.in());
            reading.notices().forEach(notice -> terminal.warn(file + ": " + notice));
            return process(reading, progress);
        }
    }

    private void print(String file, Report report) {
        if (json.or(false)) {
            // JSON is UTF-8 even on a console with another encoding.
            terminal.out().write((report.toJson(file) + "\n").getBytes(StandardCharsets.UTF_8));
        } else {
            terminal.out().print(Terminal.printable(file) + ": " + report.text().get() + "\n");
        }
    }

    private void printFailure(String file, String cause) {
        if (json.or(false)) {
            print(file, new Report(() -> cause, fields -> fields.name("error").value(cause)));
        }
        terminal.out().flush();
        terminal.warn(file + ": " + cause);
    }
}
