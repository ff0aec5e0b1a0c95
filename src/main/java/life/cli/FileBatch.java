package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import life.cli.Terminal.OutputLostException;
import life.format.PatternReader;
import life.format.Reading;
import life.library.PatternSource;
import life.text.Failures;
import picocli.CommandLine.ExitCode;

/** Reads each FILE argument, runs a task on it and prints the report. A file that fails does not stop the others. */
record FileBatch(Terminal terminal, PatternReader reader, boolean json) {

    /** What a command does with one pattern. It returns no report if there is nothing more to print. */
    @FunctionalInterface
    interface FileTask {
        Optional<Report> perform(Reading reading, ProgressLine progress) throws IOException;
    }

    /** Returns the exit status. */
    int forEach(List<String> files, FileTask task) {
        int status = ExitCode.OK;
        for (String file : files) {
            Optional<Report> report = attempt(file, task);
            report.ifPresent(found -> print(file, found));
            terminal.flush();
            if (report.orElse(null) instanceof FailureReport failure) {
                terminal.warn(file + ": " + failure.text());
                status = ExitCode.SOFTWARE;
            }
        }
        return status;
    }

    private Optional<Report> attempt(String file, FileTask task) {
        try (ProgressLine progress = new ProgressLine(terminal, System::nanoTime)) {
            Reading reading = PatternSource.read(file, reader, terminal.in());
            reading.notices().forEach(notice -> terminal.warn(file + ": " + notice));
            return task.perform(reading, progress);
        } catch (OutputLostException e) {
            throw e;
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            return Optional.of(new FailureReport(Failures.describe(e)));
        }
    }

    private void print(String file, Report report) {
        if (json) {
            terminal.printJson(toJson(file, report));
        } else if (!(report instanceof FailureReport)) {
            terminal.println(Terminal.printable(file) + ": " + report.text());
        }
    }

    private static String toJson(String file, Report report) {
        StringWriter line = new StringWriter();
        try (JsonWriter writer = new JsonWriter(line)) {
            writer.beginObject().name("file").value(file);
            report.writeFields(writer);
            writer.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    /** The error that ended the work on one file. */
    private record FailureReport(String text) implements Report {

        @Override
        public void writeFields(JsonWriter json) throws IOException {
            json.name("error").value(text);
        }
    }
}
