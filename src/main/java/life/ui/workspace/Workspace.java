package life.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import life.core.Board;
import life.ui.service.ApplicationServices;

/** The open documents, one of which is active, and the commands that act across documents. */
public final class Workspace implements AutoCloseable {

    private static final long RECOVERY_TIMEOUT_SECONDS = 10;

    private final ApplicationServices application;
    private final List<Document> documents = new ArrayList<>();
    private final ObjectProperty<Document> active = new SimpleObjectProperty<>();
    private final OpenActions openActions;
    private final ClipboardActions clipboardActions;
    private CompletableFuture<Void> recoveryWritten = CompletableFuture.completedFuture(null);

    public Workspace(ApplicationServices application, Board firstBoard) {
        this.application = application;
        this.openActions = new OpenActions(this, application.preferences().recentFiles(), application.dialogs());
        this.clipboardActions = new ClipboardActions(active::get, openActions);
        active.set(add(firstBoard));
    }

    public OpenActions openActions() {
        return openActions;
    }

    public ClipboardActions clipboardActions() {
        return clipboardActions;
    }

    public Document activeDocument() {
        return active.get();
    }

    /** Follows one part of the active document, for example {@code active(document -> document.editing().selection())}. */
    public <T> Active<T> active(Function<Document, T> part) {
        return new Active<>(active, part);
    }

    /** Adds a paused, untitled document without activating it. */
    public Document add(Board board) {
        Document document = Document.create(board, application);
        documents.add(document);
        return document;
    }

    public void activate(Document document) {
        if (!document.equals(active.get())) {
            active.get().deactivate();
            active.set(document);
            document.inspection().activate();
        }
    }

    /** Closes a document that is not active, without asking. Its unsaved work is kept for recovery. */
    public void close(Document document) {
        if (document.equals(active.get())) {
            throw new IllegalArgumentException("activate another document first");
        }
        documents.remove(document);
        recoveryWritten = CompletableFuture.allOf(recoveryWritten, document.close());
    }

    /** Asks about each document's unsaved changes in turn. The future is cancelled if any document must stay open. */
    public CompletableFuture<?> confirmClosing() {
        CompletableFuture<?> confirmed = CompletableFuture.completedFuture(null);
        for (Document document : List.copyOf(documents)) {
            confirmed = confirmed.thenCompose(earlier -> document.confirmClosing());
        }
        return confirmed;
    }

    /** Closes every document, and waits up to 10 seconds for their recovery files. */
    @Override
    public void close() {
        documents.forEach(document -> recoveryWritten = CompletableFuture.allOf(recoveryWritten, document.close()));
        recoveryWritten
                .completeOnTimeout(null, RECOVERY_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
