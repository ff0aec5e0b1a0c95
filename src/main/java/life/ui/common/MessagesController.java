package life.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
import life.ui.common.Job.JobType;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the notifications, and a progress bar for a job that takes over 200 ms, at the bottom of the board. */
public final class MessagesController {

    private static final int LONGEST_TEXT = 400;

    private final Active<Jobs> jobs;
    private final Active<Notifications> notifications;
    private final Timeline polling = new Timeline(new KeyFrame(Duration.millis(200), event -> showProgress()));

    @FXML
    private VBox cards;

    @FXML
    private HBox job;

    @FXML
    private Label jobTitle;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancel;

    /** The oldest job at the last poll. It is shown if it is still running at the next. */
    private @Nullable Job waitedFor;

    public MessagesController(Active<Jobs> jobs, Active<Notifications> notifications) {
        this.jobs = jobs;
        this.notifications = notifications;
    }

    @FXML
    void initialize() {
        notifications
                .observe(Notifications::shownProperty)
                .subscribe(shown -> cards.getChildren()
                        .setAll(shown.stream().map(this::card).toList()));
        job.managedProperty().bind(job.visibleProperty());
        cancel.setOnAction(event -> {
            oldestJob().map(Job::cancel).ifPresent(Runnable::run);
            jobs.get().cancelAllButSaves();
        });
        polling.setCycleCount(Animation.INDEFINITE);
        jobs.observe(Jobs::runningProperty).subscribe(running -> {
            if (running.isEmpty()) {
                polling.stop();
                showProgress();
            } else {
                polling.play();
            }
        });
    }

    private void showProgress() {
        Job oldest = oldestJob().orElse(null);
        job.setVisible(oldest != null && oldest.equals(waitedFor));
        jobTitle.setText(oldest == null ? "" : oldest.title());
        progress.setProgress(oldest == null ? 0 : oldest.progress().getAsDouble());
        cancel.setDisable(oldest == null || oldest.type() == JobType.UNCANCELLABLE);
        waitedFor = oldest;
    }

    private Optional<Job> oldestJob() {
        return jobs.get().runningProperty().get().stream().findFirst();
    }

    private Node card(Notification notification) {
        String words = notification.text();
        Label text = new Label(words.length() <= LONGEST_TEXT ? words : words.substring(0, LONGEST_TEXT) + "…");
        text.setWrapText(true);
        text.setMinHeight(Region.USE_PREF_SIZE);
        List<Node> parts = new ArrayList<>(List.of(
                new FontIcon(
                        notification.purpose() == Notification.Purpose.PROBLEM ? Feather.ALERT_TRIANGLE : Feather.INFO),
                text));
        notification
                .choices()
                .forEach(choice -> parts.add(button(new Button(choice.title()), notification, choice.action())));
        if (notification.purpose() != Notification.Purpose.QUESTION) {
            Button close = button(new Button("", new FontIcon(Feather.X)), notification, () -> {});
            close.getStyleClass().addAll("flat", "button-icon");
            Controls.addTooltip(close, "Close", "Close this notice (Esc)");
            parts.add(close);
        }
        HBox card = new HBox(parts.toArray(Node[]::new));
        card.getStyleClass()
                .addAll("card-row", "notice", notification.purpose().name().toLowerCase(Locale.ROOT));
        card.setMaxWidth(Region.USE_PREF_SIZE);
        return card;
    }

    private Button button(Button button, Notification notification, Runnable action) {
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().add("small");
        button.setOnAction(event -> {
            notifications.get().remove(notification);
            action.run();
        });
        return button;
    }
}
