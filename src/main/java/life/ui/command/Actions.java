package life.ui.command;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import life.game.Clip;
import life.game.Snapshot;
import life.ui.model.Models;
import life.ui.model.Options;
import life.ui.model.Player;
import life.ui.model.Rates;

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
        of(Command.NEW).does(models.opener()::openNew);
        of(Command.OPEN).does(models.opener()::chooseAndOpen);
        of(Command.OPEN_CLIPBOARD).does(models.transfers()::openClipboard);
        of(Command.SAVE).does(models.saver()::save);
        of(Command.SAVE_AS).does(models.saver()::saveAs);
        of(Command.EXPORT_PICTURE).does(models.exporter()::exportPicture);
        of(Command.EXPORT_ANIMATION).does(models.exporter()::exportAnimation);
        of(Command.EXPORT_POPULATIONS).does(models.exporter()::exportPopulations);
    }

    private void defineEdit() {
        defineTravel(Command.UNDO, models.undo()::undo, Snapshot::undoName);
        defineTravel(Command.REDO, models.undo()::redo, Snapshot::redoName);
        of(Command.COPY).does(models.transfers()::copy);
        of(Command.PASTE).does(models.transfers()::paste);
        of(Command.TOGGLE_CELL).does(() -> {
            if (models.hand().isFull()) {
                models.hand().drop();
            } else {
                models.pen().moveCursor(0, 0);
                models.pen().toggle(models.pen().position());
            }
        });
        defineTransform(Command.ROTATE_RIGHT, "Rotate", Clip::rotatedClockwise);
        defineTransform(Command.ROTATE_LEFT, "Rotate", Clip::rotatedAnticlockwise);
        defineTransform(Command.FLIP_LEFT_RIGHT, "Flip", Clip::flippedLeftRight);
        defineTransform(Command.FLIP_TOP_BOTTOM, "Flip", Clip::flippedTopBottom);
    }

    private void defineSelection() {
        ObservableValue<Boolean> selected = models.selection().areaProperty().map(Optional::isPresent);
        of(Command.SELECT_ALL).does(models.selection()::selectAll);
        of(Command.SELECT_OBJECT)
                .does(() -> models.spotter().selectObjectAt(models.pen().position()));
        of(Command.SELECT_NONE).does(models.selection()::clear).when(selected);
        of(Command.CUT).does(models.transfers()::cut).when(selected);
        of(Command.ERASE_INSIDE).does(models.selection()::eraseInside).when(selected);
        of(Command.ERASE_OUTSIDE).does(models.selection()::eraseOutside).when(selected);
        of(Command.FILL_AT_RANDOM).does(models.selection()::fillAtRandom).when(selected);
    }

    private void defineBoard() {
        of(Command.CLEAR).does(models.setup()::clear);
        of(Command.RANDOM).does(models.setup()::randomise);
        of(Command.IDENTIFY).does(models.questions()::identify);
        of(Command.WHAT_HAPPENS).does(models.questions()::whatHappens);
    }

    private void defineRun() {
        Player player = models.player();
        Options options = models.options();
        ObservableValue<Boolean> hasPast = player.snapshotProperty()
                .map(now -> now.generation() > now.history().first());
        of(Command.PLAY)
                .does(player::playOrPause)
                .titled(player.runningProperty().map(on -> on ? "Pause" : "Play"));
        of(Command.STEP).does(player::pauseOrStep);
        of(Command.BACK).does(player::stepBack).when(hasPast);
        of(Command.RESET).does(player::reset).when(hasPast);
        of(Command.FASTER)
                .does(() -> options.rate().set(Rates.faster(options.rate().get())));
        of(Command.SLOWER)
                .does(() -> options.rate().set(Rates.slower(options.rate().get())));
        of(Command.PAUSE_WHEN_SETTLED).toggles(options.pauseWhenSettled());
    }

    private void defineView() {
        of(Command.ZOOM_IN).does(() -> models.camera().zoom(1));
        of(Command.ZOOM_OUT).does(() -> models.camera().zoom(-1));
        of(Command.FIT).does(models.camera()::fit);
        of(Command.FOLLOW).toggles(models.camera().followProperty());
        of(Command.SIDE_PANEL).toggles(models.options().sidePanel());
        of(Command.EXPLAIN).toggles(models.options().explain());
        of(Command.COLOUR_BY_AGE).toggles(models.options().colourByAge());
        of(Command.DARK).toggles(models.options().dark());
    }

    private void defineTravel(Command command, Runnable effect, Function<Snapshot, Optional<String>> step) {
        ObservableValue<Optional<String>> name =
                models.player().snapshotProperty().map(step);
        of(command)
                .does(effect)
                .when(name.map(Optional::isPresent))
                .titled(name.map(what -> (command.title() + " " + what.orElse("")).strip()));
    }

    private void defineTransform(Command command, String name, UnaryOperator<Clip> change) {
        ObservableValue<Optional<Clip>> carried = models.hand().previewProperty();
        of(command)
                .does(() -> models.hand().transform(name, change))
                .when(Bindings.createBooleanBinding(
                        () -> Stream.of(models.selection().area(), carried.getValue())
                                .anyMatch(Optional::isPresent),
                        models.selection().areaProperty(),
                        carried));
    }
}
