package life.ui.library;

import java.nio.file.Path;
import java.util.List;
import life.library.LibraryEntry;
import life.library.files.FolderItem;
import life.library.files.LibraryItem;
import life.library.files.PatternFiles;
import life.text.Sentences;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Pastes or opens a pattern of the Library tab. */
public final class LibraryPicker {

    private final Workspace workspace;

    /** Counts the requests, so that a file that is read slowly is not pasted after a later click. */
    private int requests;

    public LibraryPicker(Workspace workspace) {
        this.workspace = workspace;
    }

    public void paste(LibraryItem item) {
        Document document = cancelPaste();
        if (item instanceof LibraryEntry entry) {
            document.editing().pasteTool().startPaste(entry.pattern().board());
        } else if (item instanceof FolderItem file && !file.isFolder()) {
            paste(file.path(), document);
        }
    }

    public void open(LibraryItem item) {
        Document document = cancelPaste();
        if (item instanceof LibraryEntry entry) {
            boolean changesEdges = !document.playback().board().edges().isInfinite();
            workspace
                    .patternOpener()
                    .open(
                            entry.pattern(),
                            changesEdges
                                    ? List.of("Opened on an infinite board, so that no edge disturbs it.")
                                    : List.of());
        } else if (item instanceof FolderItem file && !file.isFolder()) {
            workspace.patternOpener().openUnlisted(file.path());
        }
    }

    private void paste(Path file, Document document) {
        String name = String.valueOf(file.getFileName());
        int request = requests;
        document.jobs()
                .run("Reading " + name, progress -> PatternFiles.read(file, workspace.reader(progress)), reading -> {
                    if (request == requests && document.equals(workspace.activeDocument())) {
                        document.editing()
                                .pasteTool()
                                .startPaste(reading.pattern().board());
                        reading.notices().stream().map(Sentences::of).forEach(document.notifications()::showResult);
                    }
                });
    }

    /**
     * Drops the pattern that an earlier click picked up or is still reading, and returns the active document. A piece that
     * has been placed is put down instead.
     */
    private Document cancelPaste() {
        Document document = workspace.activeDocument();
        requests++;
        document.editing().pasteTool().putDownOrCancel();
        return document;
    }
}
