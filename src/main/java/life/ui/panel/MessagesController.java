package life.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import life.ui.command.Action;
import life.ui.service.Job;
import life.ui.service.Notification;
import life.ui.workspace.Models;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Notices, and the progress of whatever takes longer than a moment, floating at the foot of the board. */
public final class MessagesController {

    private static final int LONGEST_TEXT = 400;

    private final Models models;
    private final Timeline polling = new Timeline(new KeyFrame(Duration.millis(200), event -> showProgress()));

    @FXML
    private VBox notices;

    @FXML
    private HBox job;

    @FXML
    private Label jobTitle;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancel;

    /** The oldest job at the last look. It is shown if it is still there at the next. */
    private @Nullable Job waitedFor;

    public MessagesController(Models models) {
        this.models = models;
    }

    @FXML
    void initialize() {
        models.notifications()
                .shown()
                .subscribe(() -> notices.getChildren()
                        .setAll(models.notifications().shown().stream()
                                .map(this::card)
                                .toList()));
        job.managedProperty().bind(job.visibleProperty());
        Action.addTooltip(cancel, "Cancel", "Stop waiting (Esc)");
        cancel.setOnAction(event -> models.jobs().cancelAll());
        polling.setCycleCount(Animation.INDEFINITE);
        models.jobs().running().subscribe(() -> {
            if (models.jobs().running().isEmpty()) {
                polling.stop();
                showProgress();
            } else {
                polling.play();
            }
        });
    }

    private void showProgress() {
        Job oldest = models.jobs().running().stream().findFirst().orElse(null);
        job.setVisible(oldest != null && oldest.equals(waitedFor));
        jobTitle.setText(oldest == null ? "" : oldest.title());
        progress.setProgress(oldest == null ? 0 : oldest.progress().getAsDouble());
        cancel.setDisable(oldest == null || oldest.cancel().isEmpty());
        waitedFor = oldest;
    }

    private Node card(Notification notice) {
        String words = notice.text();
        Label text = new Label(words.length() <= LONGEST_TEXT ? words : words.substring(0, LONGEST_TEXT) + "…");
        text.setWrapText(true);
        text.setMinHeight(Region.USE_PREF_SIZE);
        List<Node> parts = new ArrayList<>(List.of(
                new FontIcon(notice.kind() == Notification.Kind.PROBLEM ? Feather.ALERT_TRIANGLE : Feather.INFO),
                text));
        notice.choices().forEach(choice -> parts.add(button(new Button(choice.title()), notice, choice.action())));
        if (notice.kind() != Notification.Kind.QUESTION) {
            Button close = button(new Button("", new FontIcon(Feather.X)), notice, () -> {});
            close.getStyleClass().addAll("flat", "button-icon");
            Action.addTooltip(close, "Close", "Close this notice (Esc)");
            parts.add(close);
        }
        HBox card = new HBox(parts.toArray(Node[]::new));
        card.getStyleClass().addAll("card-row", "notice", notice.kind().name().toLowerCase(Locale.ROOT));
        card.setMaxWidth(Region.USE_PREF_SIZE);
        return card;
    }

    private Button button(Button button, Notification notice, Runnable action) {
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().add("small");
        button.setOnAction(event -> {
            models.notifications().remove(notice);
            action.run();
        });
        return button;
    }
}
