package life.ui.command;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import life.game.ChangeKind;
import life.game.FloatingSelection;
import life.game.GameSnapshot;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Preferences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Connects each command to the workspace. A command that needs a control, such as Go To, is defined by its controller. */
public final class Actions {

    private final Map<Command, Action> actions = new EnumMap<>(Command.class);
    private final Workspace workspace;

    public Actions(Workspace workspace, Preferences preferences) {
        this.workspace = workspace;
        defineFile();
        defineEdit();
        defineSelection();
        defineBoard();
        defineRun(preferences);
        defineView(preferences);
    }

    public Action of(Command command) {
        return actions.computeIfAbsent(command, Action::new);
    }

    private void defineFile() {
        of(Command.NEW).does(workspace.openActions()::openNew);
        of(Command.OPEN).does(workspace.openActions()::chooseAndOpen);
        of(Command.OPEN_CLIPBOARD).does(workspace.clipboardActions()::openClipboard);
        define(Command.SAVE, document -> document.saveActions().save());
        define(Command.SAVE_AS, document -> document.saveActions().saveAs());
        define(Command.EXPORT_PICTURE, document -> document.exportActions().exportPicture());
        define(Command.EXPORT_ANIMATION, document -> document.exportActions().exportAnimation());
        define(Command.EXPORT_POPULATIONS, document -> document.exportActions().exportPopulations());
    }

    private void defineEdit() {
        defineUndo(Command.UNDO, document -> document.boardActions().undo(), GameSnapshot::nextUndo);
        defineUndo(Command.REDO, document -> document.boardActions().redo(), GameSnapshot::nextRedo);
        define(Command.CANCEL, Document::cancel);
        of(Command.COPY).does(workspace.clipboardActions()::copy);
        of(Command.PASTE).does(workspace.clipboardActions()::paste);
        define(Command.TOGGLE_CELL, document -> {
            if (document.pasteTool().isFloating()) {
                document.pasteTool().drop();
            } else {
                document.cursor().move(0, 0);
                document.drawTool().toggle(document.cursor().position());
            }
        });
        defineTransform(Command.ROTATE_RIGHT, ChangeKind.ROTATE, FloatingSelection::rotatedClockwise);
        defineTransform(Command.ROTATE_LEFT, ChangeKind.ROTATE, FloatingSelection::rotatedAnticlockwise);
        defineTransform(Command.FLIP_LEFT_RIGHT, ChangeKind.FLIP, FloatingSelection::flippedLeftRight);
        defineTransform(Command.FLIP_TOP_BOTTOM, ChangeKind.FLIP, FloatingSelection::flippedTopBottom);
    }

    private void defineSelection() {
        ObservableValue<Boolean> selected = hasSelection();
        define(Command.SELECT_ALL, document -> document.selection().selectAll());
        define(
                Command.SELECT_OBJECT,
                document ->
                        document.selection().selectObjectAt(document.cursor().position()));
        define(Command.SELECT_NONE, document -> document.selection().clear()).when(selected);
        of(Command.CUT).does(workspace.clipboardActions()::cut).when(selected);
        define(Command.ERASE_INSIDE, document -> document.selection().eraseInside())
                .when(selected);
        define(Command.ERASE_OUTSIDE, document -> document.selection().eraseOutside())
                .when(selected);
        define(Command.FILL_AT_RANDOM, document -> document.selection().fillAtRandom())
                .when(selected);
    }

    private void defineBoard() {
        define(Command.CLEAR, document -> document.boardActions().clear());
        define(Command.RANDOM, document -> document.boardActions().randomise());
        define(Command.IDENTIFY, document -> document.analysisActions().identify());
        define(Command.WHAT_HAPPENS, document -> document.analysisActions().whatHappens());
    }

    private void defineRun(Preferences preferences) {
        ObservableValue<Boolean> playing = workspace.active(Document::playback).observe(Playback::runningProperty);
        ObservableValue<Boolean> canRewind =
                snapshot().map(now -> now.generation() > now.history().first());
        define(Command.PLAY, document -> document.playback().playOrPause())
                .titled(playing.map(on -> on ? "Pause" : "Play"));
        define(Command.STEP, document -> document.playback().pauseOrStep());
        define(Command.BACK, document -> document.playback().stepBack()).when(canRewind);
        define(Command.RESET, document -> document.playback().reset()).when(canRewind);
        DoubleProperty rate = preferences.rate();
        of(Command.FASTER).does(() -> rate.set(SpeedScale.faster(rate.get())));
        of(Command.SLOWER).does(() -> rate.set(SpeedScale.slower(rate.get())));
        of(Command.PAUSE_WHEN_SETTLED).toggles(preferences.pauseWhenSettled());
    }

    private void defineView(Preferences preferences) {
        define(Command.ZOOM_IN, document -> document.view().zoom(1));
        define(Command.ZOOM_OUT, document -> document.view().zoom(-1));
        define(Command.FIT, document -> document.view().fit());
        define(Command.FOLLOW, document -> document.view().toggleFollow())
                .tickedWhen(workspace.active(Document::view).observe(ViewportModel::followProperty));
        of(Command.SIDE_PANEL).toggles(preferences.sidePanel());
        of(Command.EXPLAIN).toggles(preferences.explain());
        of(Command.COLOUR_BY_AGE).toggles(preferences.colourByAge());
        of(Command.DARK).toggles(preferences.dark());
    }

    private void defineUndo(
            Command command, Consumer<Document> effect, Function<GameSnapshot, Optional<ChangeKind>> next) {
        ObservableValue<Optional<ChangeKind>> kind = snapshot().map(next);
        define(command, effect)
                .when(kind.map(Optional::isPresent))
                .titled(kind.map(step ->
                        command.title() + step.map(it -> " " + it.title()).orElse("")));
    }

    private void defineTransform(Command command, ChangeKind kind, UnaryOperator<FloatingSelection> change) {
        ObservableValue<Boolean> floating = workspace
                .active(Document::pasteTool)
                .observe(PasteTool::previewProperty)
                .map(Optional::isPresent);
        define(command, document -> document.pasteTool().transform(kind, change))
                .when(hasSelection().flatMap(selected -> floating.map(pasting -> selected || pasting)));
    }

    /** Makes a command act on whichever document is active. */
    private Action define(Command command, Consumer<Document> effect) {
        return of(command).does(() -> effect.accept(workspace.activeDocument()));
    }

    private ObservableValue<GameSnapshot> snapshot() {
        return workspace.active(Document::playback).observe(Playback::snapshotProperty);
    }

    private ObservableValue<Boolean> hasSelection() {
        return workspace
                .active(Document::selection)
                .observe(Selection::areaProperty)
                .map(Optional::isPresent);
    }
}
