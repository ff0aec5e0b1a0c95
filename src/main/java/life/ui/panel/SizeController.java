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
import life.core.error.RefusalException;
import life.game.BoardEdits;
import life.text.Counts;
import life.ui.command.Action;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.command.Menus;
import life.ui.edit.BoardActions;
import life.ui.playback.Playback;
import life.ui.service.Notifications;
import life.ui.workspace.Active;

/** The board's width, height and edges. */
public final class SizeController {

    private static final PseudoClass HUGE = PseudoClass.getPseudoClass("huge");
    private static final String ENDLESS = "∞";
    private static final String RANGE = "a whole number from 1 to " + Counts.grouped(BoardEdits.MAX_SIZE);

    private final Active<Playback> playback;
    private final Active<BoardActions> boardActions;
    private final Active<Notifications> notifications;
    private final Actions actions;
    private final Menus menus;

    @FXML
    private Spinner<String> width;

    @FXML
    private Spinner<String> height;

    @FXML
    private MenuButton edges;

    public SizeController(
            Active<Playback> playback,
            Active<BoardActions> boardActions,
            Active<Notifications> notifications,
            Actions actions,
            Menus menus) {
        this.playback = playback;
        this.boardActions = boardActions;
        this.notifications = notifications;
        this.actions = actions;
        this.menus = menus;
    }

    @FXML
    void initialize() {
        connect(width, "Width");
        connect(height, "Height");
        edges.getItems().setAll(menus.edges());
        actions.of(Command.SIZE).does(() -> {
            (width.isDisabled() ? edges : width).requestFocus();
            width.getEditor().selectAll();
        });
        playback.observe(Playback::edgesProperty).subscribe(this::show);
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
                        .orElse(sizeOf(field, playback.get().board().edges()));
                setValue(String.valueOf(Math.max(1, Math.min(BoardEdits.MAX_SIZE, size + steps))));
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
                .subscribe(text -> field.pseudoClassStateChanged(Styles.STATE_DANGER, isInvalid(field, text)));
    }

    /** An invalid value stays selected for correction. A valid one returns the focus to the board. */
    private void finishTyping(Spinner<String> field) {
        if (isInvalid(field, field.getEditor().getText())) {
            field.getEditor().selectAll();
        } else {
            actions.of(Command.CANCEL).run();
        }
    }

    private void commit(Spinner<String> field, String name) {
        if (isInvalid(field, field.getValue())) {
            notifications.get().warn(name + " must be " + RANGE + ".");
            return;
        }
        Edges present = playback.get().board().edges();
        parse(field.getValue()).stream()
                .filter(size -> size != sizeOf(field, present))
                .forEach(size -> boardActions
                        .get()
                        .resize(
                                field.equals(width) ? size : present.width(),
                                field.equals(height) ? size : present.height()));
        // The rule may refuse the size or raise it, and leave the edges as they were.
        playback.get()
                .afterPendingCommands()
                .thenRun(this::showIfSettled)
                .exceptionally(playback.get().pauseOnFailure());
    }

    private void showIfSettled() {
        if (!playback.get().hasPendingCommands()) {
            show(playback.get().board().edges());
        }
    }

    private boolean isInvalid(Spinner<String> field, String text) {
        return parse(text).isEmpty()
                && !text.equals(format(sizeOf(field, playback.get().board().edges())));
    }

    private void show(Edges present) {
        edges.setText(Menus.title(present.kind()));
        for (Spinner<String> field : List.of(width, height)) {
            field.getValueFactory().setValue(format(sizeOf(field, present)));
            field.setDisable(present.isInfinite());
            field.pseudoClassStateChanged(HUGE, sizeOf(field, present) > BoardEdits.MAX_SIZE);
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
            return size >= 1 && size <= BoardEdits.MAX_SIZE ? OptionalInt.of((int) size) : OptionalInt.empty();
        } catch (RefusalException notANumber) {
            return OptionalInt.empty();
        }
    }
}
