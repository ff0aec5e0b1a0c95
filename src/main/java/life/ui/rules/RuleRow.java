package life.ui.rules;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import life.library.rules.RuleExample;
import life.ui.common.Controls;
import org.jspecify.annotations.Nullable;

/** A named rule in the Rule tab, with a button that plays its example. */
final class RuleRow extends ListCell<RuleExample> {

    private static final double SCROLL_BAR = 12;

    private final Label title = new Label();
    private final Label summary = new Label();
    private final Button play = new Button("Try");
    private final HBox content;

    RuleRow(Consumer<RuleExample> player) {
        VBox words = new VBox(title, summary);
        words.getStyleClass().add("words");
        HBox.setHgrow(words, Priority.ALWAYS);
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        summary.getStyleClass().addAll("text-muted", "text-small");
        summary.managedProperty().bind(summary.textProperty().isNotEmpty());
        play.getStyleClass().add("try");
        play.setMinWidth(USE_PREF_SIZE);
        play.setFocusTraversable(false);
        play.setOnAction(event -> player.accept(getItem()));
        content = new HBox(words, play);
        content.getStyleClass().add("rule-row");
        setPrefWidth(0);
    }

    /** As high as the summary is when it wraps at the list's width. */
    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset()
                + snappedBottomInset()
                + content.prefHeight(getListView().getWidth() - snappedLeftInset() - snappedRightInset() - SCROLL_BAR);
    }

    @Override
    protected void updateItem(@Nullable RuleExample example, boolean empty) {
        super.updateItem(example, empty);
        setGraphic(example == null ? null : content);
        if (example != null) {
            title.setText(example.title());
            summary.setText(example.summary());
            setAccessibleText(example.title() + ". " + example.summary());
            Controls.addTooltip(
                    play, "Try " + example.title(), "Play an example of this rule, keeping your own work (Enter)");
        }
    }
}
