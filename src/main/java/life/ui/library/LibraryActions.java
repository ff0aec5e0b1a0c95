package life.ui.library;

import java.nio.file.Path;
import life.format.PatternReader;
import life.library.files.PatternFiles;
import life.ui.library.LibraryItem.BuiltInItem;
import life.ui.library.LibraryItem.FileItem;
import life.ui.service.Job.JobType;
import life.ui.service.Sentences;
import life.ui.workspace.Active;
import life.ui.workspace.Document;
import life.ui.workspace.OpenActions;

/** Pastes or opens a pattern of the Library tab. */
public record LibraryActions(Active<Document> active, OpenActions openActions) {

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
            openActions
                    .openInNewTab(builtIn.entry().pattern())
                    .thenAccept(opened -> {
                        if (changesEdges) {
                            opened.notifications()
                                    .showInfo("Opened on an infinite board, so that no edge disturbs it.");
                        }
                    })
                    .exceptionally(document.notifications().reportAs("Not opened"));
        } else if (item instanceof FileItem file) {
            openActions.open(file.path());
        }
    }

    private void paste(Path file, Document document) {
        String name = String.valueOf(file.getFileName());
        document.jobs()
                .run(
                        JobType.OPEN,
                        "Reading " + name,
                        progress -> PatternFiles.read(file, new PatternReader().withProgress(progress)))
                .thenAccept(reading -> {
                    if (document.equals(active.get())) {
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
        document.jobs().abandon(JobType.OPEN);
        document.editing().pasteTool().cancel();
        return document;
    }
}
