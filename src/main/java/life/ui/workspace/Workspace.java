package life.ui.workspace;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import life.concurrent.MemoryBudget;
import life.core.Board;
import life.format.PatternReader;
import life.learn.Exercise;
import life.store.TabState;
import life.ui.common.Active;
import life.ui.common.ApplicationServices;
import life.ui.common.Jobs;
import life.ui.common.Notifications;
import life.ui.learn.Practice;

/** The open documents, one to a tab and one of them active, and the commands that act across documents. */
public final class Workspace implements AutoCloseable {

    private final ApplicationServices application;
    private final ObservableList<Document> documents = FXCollections.observableArrayList();
    private final ObservableList<Document> readOnlyDocuments = FXCollections.unmodifiableObservableList(documents);
    private final ObjectProperty<Document> active = new SimpleObjectProperty<>();
    private final Map<Document, Integer> untitledNumbers = new HashMap<>();
    private final PatternOpener patternOpener;
    private final Tabs tabs;
    private final PatternClipboard clipboard;
    private final LastTabs lastTabs;

    public Workspace(ApplicationServices application, Board firstBoard) {
        this.application = application;
        this.patternOpener = new PatternOpener(this, application.preferences().recentFiles(), application.dialogs());
        this.tabs = new Tabs(this, application);
        this.clipboard = new PatternClipboard(this);
        this.lastTabs = new LastTabs(this, application);
        Document first = Document.create(firstBoard, Optional.empty(), application);
        documents.add(first);
        active.set(first);
    }

    public PatternOpener patternOpener() {
        return patternOpener;
    }

    public Tabs tabs() {
        return tabs;
    }

    public PatternClipboard clipboard() {
        return clipboard;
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

    /** Those of the active document. */
    public Jobs jobs() {
        return active.get().jobs();
    }

    /** Those of the active document. */
    public Notifications notifications() {
        return active.get().notifications();
    }

    /** Follows whichever document is active. */
    public Active<Document> active() {
        return new Active<>(active, active::get);
    }

    /** The name of a document's file or pattern, or else "Untitled", "Untitled 2" and so on. */
    public String nameOf(Document document) {
        String name = Document.nameOf(document.playback().snapshot());
        if (name.isEmpty() && document.practice().isPresent()) {
            return document.practice().get().exercise().title();
        }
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

    /**
     * What to store of each tab, in order. A window with only a random or an empty board has nothing, so that it does
     * not take the place of the last window that had work in it.
     *
     * @param exact false to store a playing game at the start of its run
     */
    public Map<Document, TabState> tabStates(boolean exact) {
        Document shown = active.get();
        Map<Document, TabState> states = new LinkedHashMap<>();
        List<Document> kept =
                documents.stream().filter(tab -> !tab.isDisposable()).toList();
        if (kept.size() > 1
                || kept.stream()
                        .anyMatch(tab -> !tab.holdsNothingOfTheUsers()
                                || !Document.nameOf(tab.playback().snapshot()).isEmpty())) {
            kept.forEach(tab -> states.put(tab, tab.state(nameOf(tab), tab.equals(shown), exact)));
        }
        return states;
    }

    /** Adds a paused, untitled document without activating it. */
    public Document add(Board board) {
        return add(board, Optional.empty());
    }

    Document add(Board board, Optional<Exercise> exercise) {
        Document document = Document.create(board, exercise, application);
        document.inspection().deactivate();
        documents.add(document);
        documents.stream().filter(other -> !other.equals(active.get())).forEach(this::trimHidden);
        return document;
    }

    public void activate(Document document) {
        Document hidden = active.get();
        if (!document.equals(hidden)) {
            hidden.deactivate();
            hidden.practice().ifPresent(Practice::deactivate);
            trimHidden(hidden);
            active.set(document);
            application.preferences().speed().restore();
            document.inspection().activate();
            document.practice().ifPresent(Practice::activate);
        }
    }

    public PatternReader reader(DoubleConsumer progress) {
        return application.patternReader().withProgress(progress);
    }

    /** Puts the documents in another order. */
    public void reorder(List<Document> order) {
        FXCollections.sort(documents, Comparator.comparingInt(order::indexOf));
    }

    /** Closes a document that is not active, without asking about its unsaved work. */
    public void close(Document document) {
        if (document.equals(active.get())) {
            throw new IllegalArgumentException("activate another document first");
        }
        documents.remove(document);
        untitledNumbers.remove(document);
        document.close();
    }

    /** Closes an unused document that others have taken the place of, and numbers the untitled ones from 1 again. */
    void closeAndRenumber(Document document) {
        untitledNumbers.clear();
        documents.stream().filter(other -> !other.equals(document)).forEach(this::nameOf);
        close(document);
    }

    @Override
    public void close() {
        documents.forEach(Document::close);
    }

    /** The hidden documents get equal shares of one budget. */
    private void trimHidden(Document document) {
        document.trimHistory(MemoryBudget.ofHeap().hiddenHistoryBytes(documents.size() - 1));
    }

    private int lowestFreeNumber() {
        int number = 1;
        while (untitledNumbers.containsValue(number)) {
            number++;
        }
        return number;
    }
}
