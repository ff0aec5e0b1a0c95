package life.ui.command;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import life.game.GameSnapshot;
import life.ui.edit.Trails;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Preferences;
import life.ui.service.Sentences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Connects each command to the workspace. A command that needs a control, such as Go To, is defined by its controller. */
public final class Actions {

    private final Map<Command, Action> actions = new EnumMap<>(Command.class);
    private final Workspace workspace;

    public Actions(Workspace workspace, Preferences preferences) {
        this.workspace = workspace;
        new FileCommands(this, workspace).defineAll();
        new EditCommands(this, workspace).defineAll();
        defineBoard();
        defineRun(preferences);
        defineView(preferences);
    }

    public Action of(Command command) {
        return actions.computeIfAbsent(command, Action::new);
    }

    /** A title followed by the step size unless that is 1, such as "Step 30". */
    public ObservableValue<String> withStepSize(String title) {
        return workspace
                .active(Document::playback)
                .observe(Playback::stepSizeProperty)
                .map(size -> size.longValue() == 1 ? title : title + " " + Sentences.roughly(size.doubleValue()));
    }

    private void defineBoard() {
        define(Command.CLEAR, document -> document.editing().boardActions().clear());
        define(Command.RANDOM, document -> document.editing().boardActions().randomise());
        define(
                Command.IDENTIFY,
                document -> document.inspection().analysisActions().identify());
        define(
                Command.WHAT_HAPPENS,
                document -> document.inspection().analysisActions().whatHappens());
    }

    private void defineRun(Preferences preferences) {
        ObservableValue<Boolean> playing = workspace.active(Document::playback).observe(Playback::runningProperty);
        ObservableValue<Boolean> canRewind =
                snapshot().map(now -> now.generation() > now.history().first());
        define(Command.PLAY, document -> document.playback().playOrPause())
                .titled(playing.map(on -> on ? "Pause" : "Play"));
        define(Command.STEP, document -> document.playback().pauseOrStep()).titled(withStepSize(Command.STEP.title()));
        define(Command.BACK, document -> document.playback().stepBack())
                .when(canRewind)
                .titled(withStepSize(Command.BACK.title()));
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
        define(
                        Command.SHOW_TRAILS,
                        document -> document.editing().boardActions().toggleTrails())
                .tickedWhen(snapshot().map(now -> Trails.areShown(now.board().automaton())));
        ObservableValue<Boolean> hasTwoStates =
                snapshot().map(now -> now.board().automaton().states() == 2);
        of(Command.COLOUR_BY_AGE).toggles(preferences.colourByAge());
        of(Command.COLOUR_BY_AGE)
                .when(hasTwoStates)
                .titled(hasTwoStates.map(two -> Command.COLOUR_BY_AGE.title() + (two ? "" : " (Needs Two States)")));
        of(Command.DARK).toggles(preferences.dark());
    }

    /** Makes a command act on whichever document is active. */
    Action define(Command command, Consumer<Document> effect) {
        return of(command).does(() -> effect.accept(workspace.activeDocument()));
    }

    ObservableValue<GameSnapshot> snapshot() {
        return workspace.active(Document::playback).observe(Playback::snapshotProperty);
    }
}
