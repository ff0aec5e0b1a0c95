package life.ui.command;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import life.game.FloatingSelection;
import life.game.GameSnapshot;
import life.ui.playback.Playback;
import life.ui.service.Preferences;
import life.ui.service.SpeedScale;
import life.ui.workspace.Models;

/** The action of each command. Those that need only the models are defined here, and the rest by their controllers. */
public final class Actions {

    private final Map<Command, Action> actions = new EnumMap<>(Command.class);
    private final Models models;

    public Actions(Models models) {
        this.models = models;
        defineFile();
        defineEdit();
        defineSelection();
        defineBoard();
        defineRun();
        defineView();
    }

    public Action of(Command command) {
        return actions.computeIfAbsent(command, Action::new);
    }

    private void defineFile() {
        of(Command.NEW).does(models.openActions()::openNew);
        of(Command.OPEN).does(models.openActions()::chooseAndOpen);
        of(Command.OPEN_CLIPBOARD).does(models.clipboardActions()::openClipboard);
        of(Command.SAVE).does(models.saveActions()::save);
        of(Command.SAVE_AS).does(models.saveActions()::saveAs);
        of(Command.EXPORT_PICTURE).does(models.exportActions()::exportPicture);
        of(Command.EXPORT_ANIMATION).does(models.exportActions()::exportAnimation);
        of(Command.EXPORT_POPULATIONS).does(models.exportActions()::exportPopulations);
    }

    private void defineEdit() {
        defineTravel(Command.UNDO, models.undo()::undo, GameSnapshot::undoName);
        defineTravel(Command.REDO, models.undo()::redo, GameSnapshot::redoName);
        of(Command.COPY).does(models.clipboardActions()::copy);
        of(Command.PASTE).does(models.clipboardActions()::paste);
        of(Command.TOGGLE_CELL).does(() -> {
            if (models.pasteTool().isFloating()) {
                models.pasteTool().drop();
            } else {
                models.drawTool().moveCursor(0, 0);
                models.drawTool().toggle(models.drawTool().position());
            }
        });
        defineTransform(Command.ROTATE_RIGHT, "Rotate", FloatingSelection::rotatedClockwise);
        defineTransform(Command.ROTATE_LEFT, "Rotate", FloatingSelection::rotatedAnticlockwise);
        defineTransform(Command.FLIP_LEFT_RIGHT, "Flip", FloatingSelection::flippedLeftRight);
        defineTransform(Command.FLIP_TOP_BOTTOM, "Flip", FloatingSelection::flippedTopBottom);
    }

    private void defineSelection() {
        ObservableValue<Boolean> selected = models.selection().areaProperty().map(Optional::isPresent);
        of(Command.SELECT_ALL).does(models.selection()::selectAll);
        of(Command.SELECT_OBJECT)
                .does(() ->
                        models.hoverInspector().selectObjectAt(models.drawTool().position()));
        of(Command.SELECT_NONE).does(models.selection()::clear).when(selected);
        of(Command.CUT).does(models.clipboardActions()::cut).when(selected);
        of(Command.ERASE_INSIDE).does(models.selection()::eraseInside).when(selected);
        of(Command.ERASE_OUTSIDE).does(models.selection()::eraseOutside).when(selected);
        of(Command.FILL_AT_RANDOM).does(models.selection()::fillAtRandom).when(selected);
    }

    private void defineBoard() {
        of(Command.CLEAR).does(models.boardActions()::clear);
        of(Command.RANDOM).does(models.boardActions()::randomise);
        of(Command.IDENTIFY).does(models.analysisActions()::identify);
        of(Command.WHAT_HAPPENS).does(models.analysisActions()::whatHappens);
    }

    private void defineRun() {
        Playback playback = models.playback();
        Preferences preferences = models.preferences();
        ObservableValue<Boolean> hasPast = playback.snapshotProperty()
                .map(now -> now.generation() > now.history().first());
        of(Command.PLAY)
                .does(playback::playOrPause)
                .titled(playback.runningProperty().map(on -> on ? "Pause" : "Play"));
        of(Command.STEP).does(playback::pauseOrStep);
        of(Command.BACK).does(playback::stepBack).when(hasPast);
        of(Command.RESET).does(playback::reset).when(hasPast);
        of(Command.FASTER)
                .does(() -> preferences
                        .rate()
                        .set(SpeedScale.faster(preferences.rate().get())));
        of(Command.SLOWER)
                .does(() -> preferences
                        .rate()
                        .set(SpeedScale.slower(preferences.rate().get())));
        of(Command.PAUSE_WHEN_SETTLED).toggles(preferences.pauseWhenSettled());
    }

    private void defineView() {
        of(Command.ZOOM_IN).does(() -> models.view().zoom(1));
        of(Command.ZOOM_OUT).does(() -> models.view().zoom(-1));
        of(Command.FIT).does(models.view()::fit);
        of(Command.FOLLOW).toggles(models.view().followProperty());
        of(Command.SIDE_PANEL).toggles(models.preferences().sidePanel());
        of(Command.EXPLAIN).toggles(models.preferences().explain());
        of(Command.COLOUR_BY_AGE).toggles(models.preferences().colourByAge());
        of(Command.DARK).toggles(models.preferences().dark());
    }

    private void defineTravel(Command command, Runnable effect, Function<GameSnapshot, Optional<String>> step) {
        ObservableValue<Optional<String>> name =
                models.playback().snapshotProperty().map(step);
        of(command)
                .does(effect)
                .when(name.map(Optional::isPresent))
                .titled(name.map(what -> (command.title() + " " + what.orElse("")).strip()));
    }

    private void defineTransform(Command command, String name, UnaryOperator<FloatingSelection> change) {
        ObservableValue<Optional<FloatingSelection>> carried =
                models.pasteTool().previewProperty();
        of(command)
                .does(() -> models.pasteTool().transform(name, change))
                .when(Bindings.createBooleanBinding(
                        () -> Stream.of(models.selection().area(), carried.getValue())
                                .anyMatch(Optional::isPresent),
                        models.selection().areaProperty(),
                        carried));
    }
}
