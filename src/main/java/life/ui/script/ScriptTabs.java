package life.ui.script;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import life.format.Pattern;
import life.game.GameSnapshot;
import life.game.History;
import life.game.SavedFile;
import life.render.Viewport;
import life.render.Zoom;
import life.script.Layer;
import life.script.LayerView;
import life.script.Layers;
import life.ui.edit.BoardEditor;
import life.ui.edit.Selection;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Gives one script the tabs as its layers, and makes the tabs follow those. Its changes to a tab are one undo step. */
final class ScriptTabs {

    private final Workspace workspace;
    private final Map<Layer, LayerTab> tabs = new HashMap<>();

    ScriptTabs(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Pauses every tab, and copies it once its pending edits have been made. */
    CompletableFuture<Layers> toLayers() {
        List<Document> documents = List.copyOf(workspace.documents());
        int active = documents.indexOf(workspace.activeDocument());
        for (Document document : documents) {
            document.editing().deactivate();
            document.jobs().cancelAllButSaves();
            document.playback().pause();
            document.playback().dropCaches();
        }
        return allOf(documents.stream().map(document -> document.playback().afterPendingCommands()))
                .thenApply(ready ->
                        new Layers(documents.stream().map(this::layerOf).toList(), active));
    }

    /** Opens, changes, closes and orders tabs to match the layers. The script must wait until this has completed. */
    CompletableFuture<Void> follow(Layers layers) {
        List<Layer> distinct = layers.all().stream().distinct().toList();
        tabs.values().removeIf(tab -> !workspace.documents().contains(tab.document));
        for (Layer layer : distinct) {
            tabs.computeIfAbsent(
                    layer,
                    added -> new LayerTab(
                            added, workspace.add(added.now().board().cleared()), false));
        }
        return allOf(distinct.stream().map(layer -> tabOf(layer).takeBoard())).thenRun(() -> {
            workspace.activate(tabOf(layers.current()).document);
            for (Layer layer : List.copyOf(tabs.keySet())) {
                if (distinct.contains(layer)) {
                    tabOf(layer).takeSelectionAndView();
                } else {
                    tabOf(layer).close();
                }
            }
            List<Document> order =
                    distinct.stream().map(layer -> tabOf(layer).document).toList();
            if (!order.equals(workspace.documents())) {
                workspace.reorder(order);
            }
        });
    }

    private Layer layerOf(Document document) {
        GameSnapshot game = document.playback().snapshot();
        Layer layer = new Layer(
                game.history(),
                new Pattern(game.now(), game.description()),
                workspace.nameOf(document),
                game.file().map(SavedFile::path));
        if (game.board().edges().equals(BoardEditor.FIRST_EDGES)) {
            layer.markEdgesAsDefault();
        }
        layer.select(document.editing().selection().area());
        LayerTab tab = new LayerTab(layer, document, true);
        tab.giveView();
        tabs.put(layer, tab);
        return layer;
    }

    private LayerTab tabOf(Layer layer) {
        return Objects.requireNonNull(tabs.get(layer));
    }

    private static CompletableFuture<Void> allOf(Stream<CompletableFuture<?>> steps) {
        return CompletableFuture.allOf(steps.toArray(CompletableFuture<?>[]::new));
    }

    /** A layer, its tab, and what the two last agreed on. */
    private final class LayerTab {

        private final Layer layer;
        private final Document document;
        private final GameSnapshot beforeScript;
        private final boolean isUsers;
        private long changes;
        private @Nullable LayerView view;

        LayerTab(Layer layer, Document document, boolean isUsers) {
            this.layer = layer;
            this.document = document;
            this.beforeScript = document.playback().snapshot();
            this.isUsers = isUsers;
            this.changes = isUsers ? layer.changes() : -1;
        }

        /**
         * However often the script starts afresh, the tab gets only one new pattern. So only the user's own work joins
         * the cleared drawings, and the script's boards cannot crowd it out.
         */
        CompletableFuture<?> takeBoard() {
            if (changes == layer.changes()) {
                return CompletableFuture.completedFuture(true);
            }
            changes = layer.changes();
            History history = layer.history();
            Pattern pattern = layer.namedPattern();
            boolean isNew = (layer.isReplaced() || !isUsers)
                    && document.playback().snapshot().patternId() == beforeScript.patternId();
            return document.playback().change(game -> game.applyScript(history, pattern, isNew, this));
        }

        /** The view follows the script if that has moved it, and otherwise stays where the user has put it. */
        void takeSelectionAndView() {
            Selection selection = document.editing().selection();
            if (!selection.area().equals(layer.selection())) {
                layer.selection().ifPresentOrElse(selection::select, selection::clear);
            }
            if (!layer.view().equals(view)) {
                double scale = layer.view().scale();
                Zoom zoom = scale < 1 ? new Zoom(1, -Math.getExponent(scale)) : Zoom.ofCellSize((int) scale);
                document.view().centreOn(layer.view().centre(), zoom);
            }
            giveView();
        }

        /** A hidden tab may not have its size yet, so that comes from the active one. */
        void giveView() {
            Viewport shown = workspace.activeDocument().view().viewport();
            double scale = document.view().viewport().zoom().scale();
            view = new LayerView(document.view().centre(), scale, shown.width(), shown.height());
            layer.setView(view);
        }

        void close() {
            tabs.remove(layer);
            if (isUsers) {
                workspace.tabs().closeWithoutAsking(document, beforeScript);
            } else {
                workspace.close(document);
            }
        }
    }
}
