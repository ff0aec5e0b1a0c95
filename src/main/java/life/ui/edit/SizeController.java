package life.ui.edit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.OptionalInt;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.converter.DefaultStringConverter;
import life.core.Edges;
import life.core.error.RefusalException;
import life.game.BoardEdits;
import life.text.Counts;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Notifications;
import life.ui.play.Playback;

/** The board's width, height and edges. */
public final class SizeController {

    private static final PseudoClass HUGE = PseudoClass.getPseudoClass("huge");
    private static final String ENDLESS = "∞";
    private static final String RANGE = "a whole number from 1 to " + Counts.grouped(BoardEdits.MAX_SIZE);

    private final Active<Playback> playback;
    private final Active<BoardEditor> boardEditor;
    private final Active<Notifications> notifications;
    private final CommandHandlers commands;

    @FXML
    private Spinner<String> width;

    @FXML
    private Spinner<String> height;

    @FXML
    private MenuButton edges;

    public SizeController(
            Active<Playback> playback,
            Active<BoardEditor> boardEditor,
            Active<Notifications> notifications,
            CommandHandlers commands) {
        this.playback = playback;
        this.boardEditor = boardEditor;
        this.notifications = notifications;
        this.commands = commands;
    }

    /** New menu items for the kinds of edges that can be chosen. */
    public static List<MenuItem> edgeChoices(Active<Playback> playback, Active<BoardEditor> boardEditor) {
        return MenuItems.choices(
                List.of(Edges.Surface.WALLS, Edges.Surface.WRAP, Edges.Surface.INFINITE),
                SizeController::title,
                playback.observe(Playback::edgesProperty).map(Edges::surface),
                surface -> boardEditor.get().setEdges(surface));
    }

    @FXML
    void initialize() {
        connect(width, "Width");
        connect(height, "Height");
        edges.getItems().setAll(edgeChoices(playback, boardEditor));
        commands.of(Command.SIZE).does(() -> (width.isDisabled() ? edges : width).requestFocus());
        playback.observe(Playback::edgesProperty).subscribe(this::show);
    }

    private void connect(Spinner<String> field, String name) {
        Controls.addTooltip(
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
        field.focusedProperty().subscribe(focused -> {
            if (focused) {
                // The editor moves its caret when it gets the focus, so this must come later.
                Platform.runLater(field.getEditor()::selectAll);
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
            commands.of(Command.CANCEL).run();
        }
    }

    private void commit(Spinner<String> field, String name) {
        if (isInvalid(field, field.getValue())) {
            notifications.get().warn(name + " must be " + RANGE + ".");
            return;
        }
        parse(field.getValue()).stream()
                .filter(size -> size != sizeOf(field, playback.get().board().edges()))
                .forEach(field.equals(width) ? boardEditor.get()::setWidth : boardEditor.get()::setHeight);
        // The rule may refuse the size or raise it, and leave the edges as they were.
        playback.get().afterPendingCommands(resized -> showIfSettled());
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
        edges.setText(title(present.surface()));
        for (Spinner<String> field : List.of(width, height)) {
            if (!playback.get().hasPendingCommands() || !field.isFocused()) {
                field.getValueFactory().setValue(format(sizeOf(field, present)));
            }
            field.setDisable(present.isInfinite());
            field.pseudoClassStateChanged(HUGE, sizeOf(field, present) > BoardEdits.MAX_SIZE);
        }
    }

    private int sizeOf(Spinner<String> field, Edges present) {
        return field.equals(width) ? present.width() : present.height();
    }

    private static String title(Edges.Surface surface) {
        return switch (surface) {
            case INFINITE -> "Infinite";
            case WALLS -> "Walls";
            case WRAP -> "Wrap";
            case KLEIN_BOTTLE -> "Klein bottle";
            case CROSS_SURFACE -> "Cross-surface";
            case SPHERE -> "Sphere";
        };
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
