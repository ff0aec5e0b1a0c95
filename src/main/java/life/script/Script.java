package life.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import com.google.gson.JsonSyntaxException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import life.concurrent.CancellationToken;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.format.PatternReader;
import life.io.GollyInstallation;
import life.io.OperatingSystem;
import life.store.AppDirectories;
import life.text.Failures;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * One run of a Python script, in a child process. Python sends {@linkplain Request requests} on its standard output, a
 * line each, and reads the replies from its standard input. A reply is a JSON array of its kind, the result, and
 * the status of the current layer.
 */
public final class Script {

    /** How a script ended, if it did not fail. */
    public enum Result {
        FINISHED,
        /** It called {@code exit} with an error message or status. */
        EXITED_WITH_ERROR,
        STOPPED
    }

    /** How long a script that is stopped may take to tidy up, before its process is killed. */
    private static final long GRACE_MILLISECONDS = 250;

    static final List<String> INTERPRETERS =
            OperatingSystem.current() == OperatingSystem.WINDOWS ? List.of("py", "python") : List.of("python3");

    private final Gson gson = new Gson();
    private final Path file;
    private final AppDirectories folders;
    private final FrontEnd frontEnd;
    private final List<String> interpreters;
    private final CompletableFuture<Boolean> stopRequested = new CompletableFuture<>();
    private final CompletableFuture<Boolean> killRequested = new CompletableFuture<>();

    /** The processes that a script had started when it was stopped. Once Python has ended, they could not be found. */
    private final List<ProcessHandle> startedBeforeStop = new ArrayList<>();

    /** The thread that is answering requests, while there is one. */
    private @Nullable Thread answering;

    /** Python's last request: the name of a result, and a message that is empty unless the script failed. */
    private @Nullable Request ending;

    public Script(Path file, AppDirectories folders, FrontEnd frontEnd) {
        this(file, folders, frontEnd, INTERPRETERS);
    }

    Script(Path file, AppDirectories folders, FrontEnd frontEnd, List<String> interpreters) {
        this.file = file.toAbsolutePath();
        this.folders = folders;
        this.frontEnd = frontEnd;
        this.interpreters = interpreters;
    }

    /**
     * Runs the script to its end, on this thread.
     *
     * @param engineBytes about the most memory that its engine may take
     * @throws IOException with a message for the user, if the script fails, or it or Python is missing
     */
    public Result run(Layers layers, long engineBytes) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        RefusalException.require(!file.toString().endsWith(".lua"), "Life runs Python scripts, and this one is Lua");
        Path work = Files.createTempDirectory("life-script");
        try {
            Path temporary = Files.createDirectory(work.resolve("temp"));
            PatternReader reader = new PatternReader().withRuleFolders(List.of(temporary, folders.rules(), folder()));
            ScriptFolders.unpackModules(work);
            return serve(startPython(work), new Calls(layers, frontEnd, reader, Engine.automatic(engineBytes)));
        } finally {
            FileUtils.deleteQuietly(work.toFile());
        }
    }

    /** Raises {@code KeyboardInterrupt} at the script's next call, and kills it soon after. Any thread may call this. */
    public void stop() {
        stopRequested.complete(true);
        killRequested.completeOnTimeout(true, GRACE_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    /** Kills the script, and the processes that it started, at once. Any thread may call this. */
    public void kill() {
        stopRequested.complete(true);
        killRequested.complete(true);
    }

    private Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    private Process startPython(Path work) throws IOException {
        Map<String, String> directories = Map.of(
                "app", GollyInstallation.folder().orElse(folders.scripts()).toString(),
                "data", folders.scripts().toString(),
                "download", folders.patterns().toString(),
                "files", folders.patterns().toString(),
                "rules", folders.rules().toString(),
                "temp", work.resolve("temp").toString());
        ProcessBuilder python = new ProcessBuilder().directory(folder().toFile());
        directories.forEach(
                (name, path) -> python.environment().put("LIFE_DIR_" + name.toUpperCase(Locale.ROOT), path));
        python.environment().put("PYTHONIOENCODING", "utf-8");
        IOException missing = new IOException("scripts need Python 3, and " + String.join(" or ", interpreters)
                + " was not found; install it from python.org, or with your system's package manager");
        for (String interpreter : interpreters) {
            try {
                return python.command(
                                interpreter, "-B", work.resolve("run_script.py").toString(), file.toString())
                        .start();
            } catch (IOException notInstalled) {
                missing.addSuppressed(notInstalled);
            }
        }
        throw missing;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Neither interrupting nor killing can fail.
    private Result serve(Process python, Calls calls) throws IOException {
        Thread errors = new Thread(() -> relayErrors(python), "script errors");
        errors.setDaemon(true);
        errors.start();
        setAnswering(Thread.currentThread());
        stopRequested.thenRun(this::interrupt);
        killRequested.thenRun(() -> destroy(python)).thenRun(this::interrupt);
        try {
            answerRequests(python, calls);
            setAnswering(null);
            int status = python.waitFor();
            // A process that the script has left running may hold the pipe open.
            errors.join(GRACE_MILLISECONDS / 2);
            return result(status);
        } catch (InterruptedException interrupted) {
            return Result.STOPPED;
        } finally {
            setAnswering(null);
            destroy(python);
            startedBeforeStop.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private Result result(int exitStatus) throws IOException {
        if (stopRequested.isDone()) {
            return Result.STOPPED;
        }
        if (ending == null) {
            throw new IOException("Python ended unexpectedly, with status " + exitStatus);
        }
        if (!ending.text(1).isEmpty()) {
            throw new IOException(ending.text(1));
        }
        return Result.valueOf(ending.text(0));
    }

    private void answerRequests(Process python, Calls calls) {
        // Java closes these when the process ends.
        BufferedReader requests = python.inputReader(UTF_8);
        Writer replies = python.outputWriter(UTF_8);
        try {
            for (String line = requests.readLine();
                    line != null && !killRequested.isDone();
                    line = requests.readLine()) {
                Request request = new Request(JsonParser.parseString(line).getAsJsonArray());
                if (request.name().equals("end")) {
                    ending = request;
                } else if (request.isAwaited()) {
                    replies.write(gson.toJson(replyTo(request, calls, python)) + "\n");
                    replies.flush();
                } else {
                    calls.answer(request);
                }
            }
        } catch (IOException | JsonSyntaxException killedInTheMiddleOfAMessage) {
            destroy(python);
        }
    }

    private List<Object> replyTo(Request request, Calls calls, Process python) {
        try {
            CancellationToken.threadInterrupt().throwIfCancelled();
            Object result = calls.answer(request);
            return List.of("result", result, calls.status());
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            if (Thread.interrupted() || failure instanceof CancellationException) {
                python.descendants().forEach(startedBeforeStop::add);
                return List.of("stop", "", calls.status());
            }
            return List.of("error", Failures.describe(failure), calls.status());
        }
    }

    /** Python writes a zero byte to standard error now and then, to learn whether Life is still running. */
    private void relayErrors(Process python) {
        char[] buffer = new char[8192];
        try (Reader errors = python.errorReader(UTF_8)) {
            for (int length = errors.read(buffer); length >= 0; length = errors.read(buffer)) {
                frontEnd.printError(new String(buffer, 0, length).replace("\0", ""));
            }
        } catch (IOException closed) {
            // The process has been killed, so nothing more can come.
        }
    }

    /** An interrupt is meant for one call, so none is left behind. */
    private synchronized void setAnswering(@Nullable Thread thread) {
        answering = thread;
        Thread.interrupted();
    }

    private synchronized void interrupt() {
        if (answering != null) {
            answering.interrupt();
        }
    }

    /** This leaves the pipes open, so that what Python has already written can be read. */
    private static void destroy(Process python) {
        if (python.isAlive()) {
            List<ProcessHandle> started = python.descendants().toList();
            python.toHandle().destroyForcibly();
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
