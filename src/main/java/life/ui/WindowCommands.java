package life.ui;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import life.game.GameSnapshot;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.Preferences;
import life.ui.discover.Discovery;
import life.ui.edit.EditCommands;
import life.ui.label.LabelEditor;
import life.ui.play.Playback;
import life.ui.play.SpeedScale;
import life.ui.play.ViewportModel;
import life.ui.workspace.Document;
import life.ui.workspace.Tabs;
import life.ui.workspace.Workspace;

/** Says what each command does. A command that needs a control, such as Go to Generation, is defined by its controller. */
record WindowCommands(CommandHandlers commands, Workspace workspace, Preferences preferences, Discovery discovery) {

    void defineAll() {
        defineFiles();
        defineClipboard();
        new EditCommands(commands, workspace.active().map(Document::editing), game()).defineAll();
        definePlaying();
        defineView();
        defineLabels();
        defineSearch();
    }

    private void defineFiles() {
        Tabs tabs = workspace.tabs();
        commands.of(Command.NEW).does(tabs::newBoard);
        commands.of(Command.NEW_TAB).does(tabs::newTab);
        define(Command.CLOSE_TAB, tabs::close);
        commands.of(Command.NEXT_TAB).does(() -> tabs.switchBy(1));
        commands.of(Command.PREVIOUS_TAB).does(() -> tabs.switchBy(-1));
        commands.of(Command.REOPEN_TABS)
                .does(tabs::reopen)
                .titled(tabs.hasClosedTab()
                        .map(closed -> closed ? "Reopen the Closed Tab" : Command.REOPEN_TABS.title()));
        commands.of(Command.OPEN).does(workspace.patternOpener()::chooseAndOpen);
        define(Command.SAVE, document -> document.saver().save());
        define(Command.SAVE_AS, document -> document.saver().saveAs());
        define(Command.EXPORT_PICTURE, document -> document.exporter().exportPicture());
        define(Command.EXPORT_POPULATIONS, document -> document.exporter().exportPopulations());
    }

    private void defineClipboard() {
        commands.of(Command.CUT).does(workspace.clipboard()::cut);
        commands.of(Command.COPY).does(workspace.clipboard()::copy);
        commands.of(Command.PASTE).does(workspace.clipboard()::paste);
        commands.of(Command.OPEN_CLIPBOARD).does(workspace.clipboard()::openClipboard);
    }

    private void definePlaying() {
        Active<Playback> playback = workspace.active().map(Document::playback);
        ObservableValue<Boolean> canRewind =
                game().map(now -> now.generation() > now.history().first());
        commands.define(Command.PLAY, playback, Playback::playOrPause)
                .titled(playback.observe(Playback::runningProperty).map(running -> running ? "Pause" : "Play"));
        commands.define(Command.STEP, playback, Playback::pauseOrStep)
                .titled(playback.observe(game -> game.withStepSize(Command.STEP.title())));
        commands.define(Command.BACK, playback, Playback::stepBack)
                .when(canRewind)
                .titled(playback.observe(game -> game.withStepSize(Command.BACK.title())));
        commands.define(Command.RESET, playback, Playback::reset).when(canRewind);
        commands.define(Command.WHOLE_STEPS, playback, Playback::toggleWholeSteps)
                .tickedWhen(playback.observe(Playback::wholeStepsProperty));
        DoubleProperty rate = preferences.rate();
        commands.of(Command.FASTER).does(() -> rate.set(SpeedScale.faster(rate.get())));
        commands.of(Command.SLOWER).does(() -> rate.set(SpeedScale.slower(rate.get())));
        commands.of(Command.PAUSE_WHEN_SETTLED).toggles(preferences.pauseWhenSettled());
    }

    private void defineView() {
        Active<ViewportModel> view = workspace.active().map(Document::view);
        define(Command.ZOOM_IN, document -> document.view().zoom(1));
        define(Command.ZOOM_OUT, document -> document.view().zoom(-1));
        commands.define(Command.FIT, view, ViewportModel::fit);
        commands.define(Command.FOLLOW, view, ViewportModel::toggleFollow)
                .tickedWhen(view.observe(ViewportModel::followProperty));
        commands.of(Command.SIDE_PANEL).toggles(preferences.sidePanel());
        define(
                Command.MARK_SHIP,
                document -> document.inspection().hoverInspector().markShip());
        commands.of(Command.EXPLAIN).toggles(preferences.explain());
        commands.of(Command.FADE).toggles(preferences.fade());
        commands.of(Command.DARK).toggles(preferences.dark());
        ObservableValue<Boolean> hasTwoStates =
                game().map(now -> now.board().automaton().states() == 2);
        commands.of(Command.COLOUR_BY_AGE).toggles(preferences.colourByAge());
        commands.of(Command.COLOUR_BY_AGE)
                .when(hasTwoStates)
                .titled(hasTwoStates.map(two -> Command.COLOUR_BY_AGE.title() + (two ? "" : " (Needs Two States)")));
    }

    private void defineLabels() {
        Active<LabelEditor> labels = workspace.active().map(Document::labels);
        ObservableValue<Boolean> isOnLabel =
                labels.observe(LabelEditor::pointedProperty).map(Optional::isPresent);
        commands.of(Command.MOVE_LABEL).when(isOnLabel);
        commands.define(Command.REMOVE_LABEL, labels, LabelEditor::removePointed)
                .when(isOnLabel);
        commands.define(
                        Command.SHOW_LABELS,
                        labels,
                        editor -> editor.shownProperty()
                                .set(!editor.shownProperty().get()))
                .tickedWhen(labels.observe(LabelEditor::shownProperty));
    }

    private void defineSearch() {
        ObservableValue<Boolean> isRunning = discovery.isRunningProperty();
        ObservableValue<Boolean> hasSearch = isRunning.map(running -> true).orElse(false);
        commands.of(Command.DISCOVER).precededBy(discovery::startUnlessPresent);
        commands.of(Command.NEW_SEARCH).does(discovery::discard);
        commands.of(Command.SAVE_SEARCH).does(discovery::save).when(hasSearch);
        commands.of(Command.PAUSE_SEARCH)
                .does(discovery::pauseOrResume)
                .when(hasSearch)
                .titled(isRunning.orElse(true).map(running -> running ? "Pause the Search" : "Resume the Search"));
    }

    private void define(Command command, Consumer<Document> effect) {
        commands.define(command, workspace.active(), effect);
    }

    private ObservableValue<GameSnapshot> game() {
        return workspace.active().map(Document::playback).observe(Playback::snapshotProperty);
    }
}
