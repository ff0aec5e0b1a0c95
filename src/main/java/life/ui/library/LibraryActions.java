package life.ui.library;

import java.nio.file.Path;
import java.util.List;
import life.format.PatternReader;
import life.library.files.PatternFiles;
import life.ui.library.LibraryItem.BuiltInItem;
import life.ui.library.LibraryItem.FileItem;
import life.ui.service.ApplicationServices;
import life.ui.service.Sentences;
import life.ui.workspace.Active;
import life.ui.workspace.Document;
import life.ui.workspace.OpenActions;

/** Pastes or opens a pattern of the Library tab. */
public final class LibraryActions {

    private final Active<Document> active;
    private final OpenActions openActions;
    private final PatternReader reader;

    /** Counts the requests, so that a file that is read slowly is not pasted after a later click. */
    private int requests;

    public LibraryActions(Active<Document> active, OpenActions openActions, ApplicationServices application) {
        this.active = active;
        this.openActions = openActions;
        this.reader = application.patternReader();
    }

    public void paste(LibraryItem item) {
        Document document = cancelPaste();
        if (item instanceof BuiltInItem builtIn) {
            document.editing().pasteTool().startPaste(builtIn.entry().pattern().board());
        } else if (item instanceof FileItem file) {
            paste(file.path(), document);
        }
    }

    public void open(LibraryItem item) {
        Document document = cancelPaste();
        if (item instanceof BuiltInItem builtIn) {
            boolean changesEdges = !document.playback().board().edges().isInfinite();
            openActions.open(
                    builtIn.entry().pattern(),
                    changesEdges ? List.of("Opened on an infinite board, so that no edge disturbs it.") : List.of());
        } else if (item instanceof FileItem file) {
            openActions.openUnlisted(file.path());
        }
    }

    private void paste(Path file, Document document) {
        String name = String.valueOf(file.getFileName());
        int request = requests;
        document.jobs()
                .run("Reading " + name, progress -> PatternFiles.read(file, reader.withProgress(progress)))
                .thenAccept(reading -> {
                    if (request == requests && document.equals(active.get())) {
                        document.editing()
                                .pasteTool()
                                .startPaste(reading.pattern().board());
                        reading.notices().stream().map(Sentences::of).forEach(document.notifications()::showResult);
                    }
                })
                .exceptionally(document.notifications().reportAs(name));
    }

    /** Drops the pattern that an earlier click picked up or is still reading, and returns the active document. */
    private Document cancelPaste() {
        Document document = active.get();
        requests++;
        document.editing().pasteTool().cancel();
        return document;
    }
}
