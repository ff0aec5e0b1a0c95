package life.ui.common;

import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ExecutorService;
import life.concurrent.DaemonExecutors;
import life.format.PatternReader;
import life.store.AppDirectories;
import life.store.Autosave;
import life.store.Settings;

/**
 * What lives as long as the application, and is shared by all documents.
 *
 * @param saveThread one thread, so that files are written in the order requested
 */
public record ApplicationServices(
        Preferences preferences,
        Dialogs dialogs,
        AppDirectories directories,
        InstantSource clock,
        Autosave autosave,
        ExecutorService jobThreads,
        ExecutorService saveThread)
        implements AutoCloseable {

    public ApplicationServices(Settings settings, Dialogs dialogs, AppDirectories directories, InstantSource clock) {
        this(
                Preferences.from(settings),
                dialogs,
                directories,
                clock,
                new Autosave(directories, settings, DaemonExecutors.singleThread("autosave"), clock),
                DaemonExecutors.pool("job"),
                DaemonExecutors.singleThread("save"));
    }

    /** A reader for patterns of every automaton, which also finds the user's rule files. */
    public PatternReader patternReader() {
        return new PatternReader().withRuleFolders(List.of(directories.rules()));
    }

    /** Waits up to 2 seconds for cancelled jobs to delete their temporary files. */
    @Override
    public void close() {
        DaemonExecutors.shutDownAndWait(List.of(jobThreads, saveThread), 2);
    }
}
