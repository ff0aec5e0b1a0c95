package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import life.cli.Terminal.OutputLostException;
import life.core.error.RefusalException;
import life.format.PatternReader;
import life.format.Reading;
import life.format.rule.RuleFiles;
import life.library.PatternSource;
import life.store.AppDirectories;
import life.text.Failures;
import org.apache.commons.io.function.IOConsumer;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** A subcommand that reads each FILE, processes it and prints a report. A file that fails does not stop the others. */
abstract class FileSubcommand extends Subcommand {

    /**
     * The result for one file. Only the form that is printed is built.
     *
     * @param text what follows the name of the file; it may have several lines
     * @param fields writes the JSON fields that follow {@code file}
     */
    record Report(Supplier<String> text, IOConsumer<JsonWriter> fields) {}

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

    final Argument<Boolean> each =
            Argument.flag("--each", "Take every pattern in a file that has several, not only the first.");

    /** A file, or one of several patterns in it. Those are numbered from 1, and a whole file has the number 0. */
    private record Input(String file, int number) {
        @Override
        public String toString() {
            return number == 0 ? file : file + ", pattern " + number;
        }
    }

    FileSubcommand(Terminal terminal, String summary, String fileArity) {
        this(terminal, summary, Argument.files(fileArity));
    }

    FileSubcommand(Terminal terminal, String summary, Argument<List<String>> files) {
        super(terminal, summary);
        this.files = files;
    }

    /** Does the work on one pattern. It returns no report if there is nothing more to print. */
    abstract Optional<Report> process(Reading reading, ProgressLine progress) throws IOException;

    @Override
    int execute() {
        return processAll(files.or(List.of()));
    }

    /** Returns the exit status. */
    final int processAll(List<String> names) {
        PatternReader reader = reader();
        boolean succeeded = true;
        for (String file : names) {
            succeeded &= execute(new Input(file, 0), () -> read(file, reader));
        }
        return succeeded ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    Reading read(String file, PatternReader reader) throws IOException {
        return PatternSource.read(file, reader, terminal.in());
    }

    /** Prints a report or a failure for each pattern of the input. Returns false if there was any failure. */
    private boolean execute(Input input, Reading.UnreadPattern source) {
        try {
            Reading reading = source.read();
            if (each.or(false) && !reading.several().isEmpty()) {
                boolean succeeded = true;
                for (int i = 0; i < reading.several().size(); i++) {
                    succeeded &= execute(
                            new Input(input.file, i + 1), reading.several().get(i));
                }
                return succeeded;
            }
            reading.notices().forEach(notice -> terminal.warn(input + ": " + notice));
            if (!reading.several().isEmpty() && each.spec().command() != null) {
                terminal.warn(input + ": --each takes them all.");
            }
            processWithProgress(reading).ifPresent(report -> print(input, report));
            terminal.flush();
            return true;
        } catch (OutputLostException e) {
            throw e;
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            if (RuleFiles.isMissing(e)) {
                throw badRule(e);
            }
            printFailure(input, Failures.describe(e));
            return false;
        }
    }

    private PatternReader reader() {
        List<Path> folders = new ArrayList<>(ruleFolders.or(List.of()));
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw usageError("Invalid value for option '--rules': " + folder + " is not a folder");
            }
        }
        folders.add(AppDirectories.ofThisUser().rules());
        PatternReader reader = new PatternReader().withRuleFolders(folders);
        try {
            return rule.value().map(reader::withRule).orElse(reader);
        } catch (RefusalException refusal) {
            throw badRule(refusal);
        }
    }

    private ParameterException badRule(Throwable failure) {
        return usageError("Invalid value for option '--rule': " + Failures.describe(failure));
    }

    private Optional<Report> processWithProgress(Reading reading) throws IOException {
        try (ProgressLine progress = new ProgressLine(terminal, System::nanoTime)) {
            return process(reading, progress);
        }
    }

    private void print(Input input, Report report) {
        if (json.or(false)) {
            terminal.print(toJson(input, report) + "\n");
        } else {
            String label = Failures.printable(input.toString()) + ": ";
            String text = report.text().get();
            boolean startsWithLabel = text.regionMatches(true, 0, label, 0, label.length());
            terminal.print((startsWithLabel ? "" : label) + text + "\n");
        }
    }

    private static String toJson(Input input, Report report) {
        StringWriter line = new StringWriter();
        try (JsonWriter json = new JsonWriter(line)) {
            json.beginObject().name("file").value(input.file);
            if (input.number > 0) {
                json.name("pattern").value(input.number);
            }
            report.fields().accept(json);
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    private void printFailure(Input input, String cause) {
        if (json.or(false)) {
            print(input, new Report(() -> cause, fields -> fields.name("error").value(cause)));
        }
        terminal.flush();
        terminal.warn(input + ": " + cause);
    }
}
