package life.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.OptionalInt;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.converter.DefaultStringConverter;
import life.core.Edges;
import life.text.Counts;
import life.ui.command.Action;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Menus;
import life.ui.edit.BoardActions;
import life.ui.workspace.Models;

/** The board's width, height and edges. */
public final class SizeController {

    private static final PseudoClass HUGE = PseudoClass.getPseudoClass("huge");
    private static final String ENDLESS = "∞";
    private static final String RANGE = "a whole number from 1 to " + Counts.grouped(BoardActions.MAX_SIZE);

    private final Models models;
    private final Actions actions;

    @FXML
    private Spinner<String> width;

    @FXML
    private Spinner<String> height;

    @FXML
    private MenuButton edges;

    public SizeController(Models models, Actions actions) {
        this.models = models;
        this.actions = actions;
    }

    @FXML
    void initialize() {
        connect(width, "Width");
        connect(height, "Height");
        Action.addTooltip(edges, "Edges", "What lies beyond the edges: nothing, the opposite edge, or more board");
        edges.getItems().setAll(new Menus(actions, models).edges());
        actions.of(Command.SIZE).does(() -> {
            (width.isDisabled() ? edges : width).requestFocus();
            width.getEditor().selectAll();
        });
        models.playback()
                .snapshotProperty()
                .map(snapshot -> snapshot.board().edges())
                .subscribe(this::show);
    }

    private void connect(Spinner<String> field, String name) {
        Action.addTooltip(
                field,
                name,
                name + " in cells: " + RANGE + " (" + Command.SIZE.keyText().orElse("") + ")");
        field.setValueFactory(new SpinnerValueFactory<>() {
            {
                setConverter(new DefaultStringConverter());
            }

            @Override
            public void decrement(int steps) {
                increment(-steps);
            }

            @Override
            public void increment(int steps) {
                int size = parse(getValue())
                        .orElse(sizeOf(field, models.playback().board().edges()));
                setValue(String.valueOf(Math.max(1, Math.min(BoardActions.MAX_SIZE, size + steps))));
            }
        });
        field.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ENTER && field.isFocusWithin()) {
                finishTyping(field);
            }
        });
        field.valueProperty().subscribe((before, text) -> commit(field, name));
        field.getEditor()
                .textProperty()
                .subscribe(text -> field.pseudoClassStateChanged(Styles.STATE_DANGER, isBad(field, text)));
    }

    /** A bad value stays to be corrected, and after a good one the keys go back to the board. */
    private void finishTyping(Spinner<String> field) {
        if (isBad(field, field.getEditor().getText())) {
            field.getEditor().selectAll();
        } else {
            actions.of(Command.CANCEL).run();
        }
    }

    private void commit(Spinner<String> field, String name) {
        if (isBad(field, field.getValue())) {
            models.notifications().warn(name + " must be " + RANGE + ".");
            return;
        }
        Edges present = models.playback().board().edges();
        parse(field.getValue()).stream()
                .filter(size -> size != sizeOf(field, present))
                .forEach(size -> models.boardActions()
                        .resize(
                                field.equals(width) ? size : present.width(),
                                field.equals(height) ? size : present.height()));
    }

    private boolean isBad(Spinner<String> field, String text) {
        return parse(text).isEmpty()
                && !text.equals(format(sizeOf(field, models.playback().board().edges())));
    }

    private void show(Edges present) {
        edges.setText(Menus.title(present.kind()));
        for (Spinner<String> field : List.of(width, height)) {
            field.getValueFactory().setValue(format(sizeOf(field, present)));
            field.setDisable(present.isInfinite());
            field.pseudoClassStateChanged(HUGE, sizeOf(field, present) > BoardActions.MAX_SIZE);
        }
    }

    private int sizeOf(Spinner<String> field, Edges present) {
        return field.equals(width) ? present.width() : present.height();
    }

    private static String format(int size) {
        return size == 0 ? ENDLESS : String.valueOf(size);
    }

    private static OptionalInt parse(String text) {
        try {
            long size = Counts.parse(text);
            return size >= 1 && size <= BoardActions.MAX_SIZE ? OptionalInt.of((int) size) : OptionalInt.empty();
        } catch (IllegalArgumentException notANumber) {
            return OptionalInt.empty();
        }
    }
}
