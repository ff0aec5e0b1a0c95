package life.ui.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import life.game.GameSnapshot;

/** The strip with a tab for each document. It is hidden while there is only one. */
public final class TabStripController {

    private static final int LONGEST_NAME = 28;

    private final Workspace workspace;
    private final Map<Document, Tab> tabs = new HashMap<>();

    @FXML
    private TabPane tabStrip;

    /** True while the strip is being changed to match the workspace, when its own selection means nothing. */
    private boolean updating;

    public TabStripController(Workspace workspace) {
        this.workspace = workspace;
    }

    @FXML
    void initialize() {
        tabStrip.managedProperty().bind(tabStrip.visibleProperty());
        workspace.documents().addListener((ListChangeListener<Document>) change -> update());
        workspace.active().onSwitch(this::update);
        update();
        tabStrip.getSelectionModel().selectedItemProperty().subscribe((before, tab) -> {
            if (!updating && tab != null) {
                workspace.activate(documentOf(tab));
            }
        });
        tabStrip.widthProperty().subscribe((before, width) -> revealSelectedLater());
        tabStrip.getTabs().addListener((ListChangeListener<Tab>) dragged -> {
            if (!updating) {
                workspace.reorder(tabStrip.getTabs().stream()
                        .map(TabStripController::documentOf)
                        .toList());
            }
        });
    }

    private void update() {
        List<Document> documents = workspace.documents();
        updating = true;
        tabs.keySet().retainAll(documents);
        List.copyOf(tabStrip.getTabs()).stream()
                .filter(tab -> !tabs.containsValue(tab))
                .forEach(this::remove);
        for (Document document : documents) {
            label(
                    tabs.computeIfAbsent(document, this::add),
                    document,
                    document.playback().snapshot());
        }
        tabStrip.getSelectionModel().select(tabs.get(workspace.activeDocument()));
        tabStrip.setVisible(documents.size() > 1);
        updating = false;
        revealSelectedLater();
    }

    /**
     * The skin scrolls to a tab only as it is selected, with the widths of that moment. So the tab is selected again once
     * a new title, or the button that lists the tabs, has been laid out.
     */
    private void revealSelectedLater() {
        Platform.runLater(() -> {
            tabStrip.applyCss();
            tabStrip.layout();
            updating = true;
            tabStrip.getSelectionModel().clearSelection();
            tabStrip.getSelectionModel().select(tabs.get(workspace.activeDocument()));
            updating = false;
            tabStrip.lookupAll(".headers-region").forEach(headers -> ((Parent) headers).requestLayout());
        });
    }

    private Tab add(Document document) {
        Tab tab = new Tab();
        tab.setUserData(document);
        tab.setTooltip(new Tooltip());
        tab.setOnCloseRequest(request -> {
            request.consume();
            workspace.tabs().close(documentOf(tab));
        });
        tab.textProperty().subscribe((before, text) -> revealSelectedLater());
        document.playback().snapshotProperty().subscribe(snapshot -> label(tab, document, snapshot));
        tabStrip.getTabs().add(tab);
        return tab;
    }

    /** The skin may keep a removed tab for a while, and that must not keep its document in memory. */
    private void remove(Tab tab) {
        tabStrip.getTabs().remove(tab);
        tab.setUserData(null);
    }

    private void label(Tab tab, Document document, GameSnapshot snapshot) {
        if (workspace.documents().contains(document)) {
            String name = workspace.nameOf(document);
            boolean unsaved = document.hasUnsavedWork(snapshot);
            String place = snapshot.file().map(file -> file.path().toString()).orElse(name);
            tab.setText((unsaved ? "• " : "") + shortened(name));
            tab.getTooltip().setText(place + (unsaved ? " (not saved)" : ""));
        }
    }

    /** Keeps both ends, because similar names often differ only in their last letters. */
    private static String shortened(String name) {
        return name.length() <= LONGEST_NAME
                ? name
                : name.substring(0, LONGEST_NAME / 2) + "…" + name.substring(name.length() - LONGEST_NAME / 2 + 1);
    }

    private static Document documentOf(Tab tab) {
        return (Document) tab.getUserData();
    }
}
