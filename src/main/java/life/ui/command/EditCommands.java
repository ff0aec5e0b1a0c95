package life.ui.command;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import life.game.ChangeKind;
import life.game.FloatingSelection;
import life.game.GameSnapshot;
import life.ui.edit.PasteTool;
import life.ui.edit.Selection;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Defines the commands that edit and select. */
record EditCommands(Actions actions, Workspace workspace) {

    void defineAll() {
        defineEdit();
        defineSelection();
    }

    private void defineEdit() {
        defineUndo(Command.UNDO, document -> document.editing().boardActions().undo(), GameSnapshot::nextUndo);
        defineUndo(Command.REDO, document -> document.editing().boardActions().redo(), GameSnapshot::nextRedo);
        actions.define(Command.CANCEL, Document::cancel);
        actions.of(Command.COPY).does(workspace.clipboardActions()::copy);
        actions.of(Command.PASTE).does(workspace.clipboardActions()::paste);
        actions.define(Command.TOGGLE_CELL, document -> {
            if (document.editing().pasteTool().isFloating()) {
                document.editing().pasteTool().drop();
            } else {
                document.editing().cursor().move(0, 0);
                document.editing().drawTool().toggle(document.editing().cursor().position());
            }
        });
        defineTransform(Command.ROTATE_RIGHT, ChangeKind.ROTATE, FloatingSelection::rotatedClockwise);
        defineTransform(Command.ROTATE_LEFT, ChangeKind.ROTATE, FloatingSelection::rotatedAnticlockwise);
        defineTransform(Command.FLIP_LEFT_RIGHT, ChangeKind.FLIP, FloatingSelection::flippedLeftRight);
        defineTransform(Command.FLIP_TOP_BOTTOM, ChangeKind.FLIP, FloatingSelection::flippedTopBottom);
    }

    private void defineSelection() {
        ObservableValue<Boolean> selected = hasSelection();
        actions.define(
                Command.SELECT_ALL, document -> document.editing().selection().selectAll());
        actions.define(
                Command.SELECT_OBJECT,
                document -> document.editing()
                        .selection()
                        .selectObjectAt(document.editing().cursor().position()));
        actions.define(
                        Command.SELECT_NONE,
                        document -> document.editing().selection().clear())
                .when(selected);
        actions.of(Command.CUT).does(workspace.clipboardActions()::cut).when(selected);
        actions.define(
                        Command.ERASE_INSIDE,
                        document -> document.editing().selection().eraseInside())
                .when(selected);
        actions.define(
                        Command.ERASE_OUTSIDE,
                        document -> document.editing().selection().eraseOutside())
                .when(selected);
        actions.define(
                        Command.FILL_AT_RANDOM,
                        document -> document.editing().selection().fillAtRandom())
                .when(selected);
    }

    private void defineUndo(
            Command command, Consumer<Document> effect, Function<GameSnapshot, Optional<ChangeKind>> next) {
        ObservableValue<Optional<ChangeKind>> kind = actions.snapshot().map(next);
        actions.define(command, effect)
                .when(kind.map(Optional::isPresent))
                .titled(kind.map(step ->
                        command.title() + step.map(it -> " " + it.title()).orElse("")));
    }

    private void defineTransform(Command command, ChangeKind kind, UnaryOperator<FloatingSelection> change) {
        ObservableValue<Boolean> floating = workspace
                .active(document -> document.editing().pasteTool())
                .observe(PasteTool::previewProperty)
                .map(Optional::isPresent);
        actions.define(command, document -> document.editing().pasteTool().transform(kind, change))
                .when(hasSelection().flatMap(selected -> floating.map(pasting -> selected || pasting)));
    }

    private ObservableValue<Boolean> hasSelection() {
        return workspace
                .active(document -> document.editing().selection())
                .observe(Selection::areaProperty)
                .map(Optional::isPresent);
    }
}
