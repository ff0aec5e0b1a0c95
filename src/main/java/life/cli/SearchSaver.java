package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import life.search.LockedResultFile;
import life.search.ResultFile;
import life.search.SearchResult;
import life.text.Failures;

/** Saves a running search to the file given with {@code -o}. A failure neither stops the search nor loses its result. */
final class SearchSaver {

    private final LockedResultFile file;
    private final Consumer<String> warn;
    private final List<Path> spareFolders;

    /** The failure that was last reported, or "" if the last save worked. */
    private String reported = "";

    /** The spare folders are tried in order, if the last save fails. */
    SearchSaver(LockedResultFile file, Consumer<String> warn, List<Path> spareFolders) {
        this.file = file;
        this.warn = warn;
        this.spareFolders = spareFolders;
    }

    /** Saves the result so far. A failure is reported once, however often it recurs. */
    void save(SearchResult result) {
        String failure = tryToSave(result);
        if (!failure.isEmpty() && !failure.equals(reported)) {
            warn.accept(failure + "; the search goes on, and will keep trying to save");
        }
        reported = failure;
    }

    /**
     * Saves the final result, and says whether that worked. If not, the result is written to a new file in a spare
     * folder or, failing that too, printed as a warning.
     */
    boolean saveLast(SearchResult result) {
        String failure = tryToSave(result);
        if (!failure.isEmpty()) {
            warn.accept(failure);
            warn.accept(saveElsewhere(result));
        }
        return failure.isEmpty();
    }

    /** Returns the message for a failure, or "" if the save worked. */
    private String tryToSave(SearchResult result) {
        try {
            file.save(result);
        } catch (IOException e) {
            return "cannot write " + file.path() + ": " + Failures.describe(e);
        }
        if (!reported.isEmpty()) {
            warn.accept("saving to " + file.path() + " works again");
        }
        return "";
    }

    /** Returns a message that says where the result is. */
    private String saveElsewhere(SearchResult result) {
        for (Path folder : spareFolders) {
            Path spare = folder.resolve("life-search-" + UUID.randomUUID() + ".json");
            try {
                ResultFile.write(result, spare);
                return "the result is in " + spare + " instead";
            } catch (IOException e) {
                warn.accept("cannot write in " + folder + " either: " + Failures.describe(e));
            }
        }
        return "to keep the result, copy this into a file: " + ResultFile.toJson(result);
    }
}
