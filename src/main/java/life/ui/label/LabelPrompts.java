package life.ui.label;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import life.core.Point;
import life.core.error.RefusalException;
import life.format.Labels;
import life.text.Coordinates;
import life.ui.command.Command;
import life.ui.command.Prompt;
import life.ui.common.Active;
import life.ui.edit.BoardCursor;

/** The commands that ask for a label's text or its place. */
public record LabelPrompts(Active<LabelEditor> editor, Active<BoardCursor> cursor) {
    /** Stands for a line break in the field, which has one line. */
    private static final char LINE_BREAK = '↵';

    public Map<Command, Supplier<Prompt>> byCommand() {
        return Map.of(Command.LABEL, this::text, Command.MOVE_LABEL, this::move);
    }

    private Prompt text() {
        LabelEditor labels = editor.get();
        Point cell = cursor.get().position();
        return labels.pointedProperty()
                .get()
                .map(index -> textPrompt(
                        "Change the label",
                        "Change",
                        labels.labels().get(index).text(),
                        text -> labels.setText(index, text)))
                .orElseGet(() -> textPrompt(
                        "Label the cell " + cell.x() + ", " + cell.y(), "Add", "", text -> labels.add(cell, text)));
    }

    private static Prompt textPrompt(String title, String button, String old, Consumer<String> use) {
        return new Prompt(
                title,
                button,
                "Labels are saved with the pattern, and LifeViewer shows them too.",
                old.replace('\n', LINE_BREAK),
                text -> {
                    if (text.length() > Labels.MAX_LENGTH) {
                        throw new RefusalException("a label has at most " + Labels.MAX_LENGTH + " characters");
                    }
                    use.accept(text.replace(LINE_BREAK, '\n'));
                });
    }

    private Prompt move() {
        LabelEditor labels = editor.get();
        int index = labels.pointedProperty().get().orElseThrow();
        Point from = labels.cellOf(index).orElseThrow();
        return new Prompt(
                "Move the label to",
                "Move",
                "Type x and y. You can also drag a label.",
                from.x() + ", " + from.y(),
                text -> {
                    long[] to = Coordinates.parse(text, "x", "y");
                    labels.move(index, to[0] - from.x(), to[1] - from.y(), new Object());
                });
    }
}
