package life.ui.workspace;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import life.core.Board;
import life.format.PatternReader;
import life.ui.service.ApplicationServices;

/** The open documents, one to a tab and one of them active, and the commands that act across documents. */
public final class Workspace implements AutoCloseable {

    private static final long RECOVERY_TIMEOUT_SECONDS = 10;

    private final ApplicationServices application;
    private final ObservableList<Document> documents = FXCollections.observableArrayList();
    private final ObservableList<Document> readOnlyDocuments = FXCollections.unmodifiableObservableList(documents);
    private final ReadOnlyObjectWrapper<Document> active = new ReadOnlyObjectWrapper<>();
    private final Map<Document, Integer> untitledNumbers = new HashMap<>();
    private final OpenActions openActions;
    private final RuleActions ruleActions;
    private final TabActions tabActions;
    private final ClipboardActions clipboardActions;
    private final RecoveredBoards recoveredBoards;
    private final LastTabs lastTabs;
    private CompletableFuture<Void> recoveryWritten = CompletableFuture.completedFuture(null);

    public Workspace(ApplicationServices application, Board firstBoard) {
        this.application = application;
        this.openActions = new OpenActions(this, application.preferences().recentFiles(), application.dialogs());
        this.ruleActions = new RuleActions(this, application);
        this.tabActions = new TabActions(this, application.dialogs());
        this.clipboardActions = new ClipboardActions(active::get, openActions, application::patternReader);
        this.recoveredBoards = new RecoveredBoards(this, application);
        this.lastTabs = new LastTabs(this, recoveredBoards, application.directories());
        Document first = Document.create(firstBoard, application);
        documents.add(first);
        active.set(first);
    }

    public OpenActions openActions() {
        return openActions;
    }

    public RuleActions ruleActions() {
        return ruleActions;
    }

    public TabActions tabActions() {
        return tabActions;
    }

    public ClipboardActions clipboardActions() {
        return clipboardActions;
    }

    public RecoveredBoards recoveredBoards() {
        return recoveredBoards;
    }

    public LastTabs lastTabs() {
        return lastTabs;
    }

    /** In the order of their tabs. */
    public ObservableList<Document> documents() {
        return readOnlyDocuments;
    }

    public Document activeDocument() {
        return active.get();
    }

    public ReadOnlyObjectProperty<Document> activeProperty() {
        return active.getReadOnlyProperty();
    }

    /** Follows one part of the active document, for example {@code active(document -> document.editing().selection())}. */
    public <T> Active<T> active(Function<Document, T> part) {
        return new Active<>(active, part);
    }

    /** The name of a document's file or pattern, or else "Untitled", "Untitled 2" and so on. */
    public String nameOf(Document document) {
        String name = Document.nameOf(document.playback().snapshot());
        if (!name.isEmpty()) {
            untitledNumbers.remove(document);
            return name;
        }
        if (!untitledNumbers.containsKey(document)) {
            untitledNumbers.put(document, lowestFreeNumber());
        }
        int number = untitledNumbers.get(document);
        return number == 1 ? "Untitled" : "Untitled " + number;
    }

    /** Adds a paused, untitled document without activating it. */
    public Document add(Board board) {
        Document document = Document.create(board, application);
        document.inspection().deactivate();
        documents.add(document);
        documents.stream().filter(other -> !other.equals(active.get())).forEach(this::trimHidden);
        return document;
    }

    public void activate(Document document) {
        Document hidden = active.get();
        if (!document.equals(hidden)) {
            hidden.deactivate();
            trimHidden(hidden);
            active.set(document);
            document.inspection().activate();
        }
    }

    PatternReader reader(DoubleConsumer progress) {
        return application.patternReader().withProgress(progress);
    }

    /** Puts the documents in another order. */
    public void reorder(List<Document> order) {
        FXCollections.sort(documents, Comparator.comparingInt(order::indexOf));
    }

    /** Closes a document that is not active, without asking. Its unsaved work is kept for recovery. */
    public void close(Document document) {
        if (document.equals(active.get())) {
            throw new IllegalArgumentException("activate another document first");
        }
        documents.remove(document);
        untitledNumbers.remove(document);
        recoveryWritten = CompletableFuture.allOf(recoveryWritten, document.close());
    }

    /** Closes an unused document that others have taken the place of, and numbers the untitled ones from 1 again. */
    void closeAndRenumber(Document document) {
        untitledNumbers.clear();
        close(document);
    }

    /** Stores the list of tabs, closes every document, and waits up to 10 seconds for their files. */
    @Override
    public void close() {
        recoveryWritten = CompletableFuture.allOf(recoveryWritten, lastTabs.close());
        documents.forEach(document -> recoveryWritten = CompletableFuture.allOf(recoveryWritten, document.close()));
        recoveryWritten
                .completeOnTimeout(null, RECOVERY_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** The hidden documents get equal shares of one budget. */
    private void trimHidden(Document document) {
        document.trimHistory(application.memory().hiddenHistoryBytes(documents.size() - 1));
    }

    private int lowestFreeNumber() {
        int number = 1;
        while (untitledNumbers.containsValue(number)) {
            number++;
        }
        return number;
    }
}
