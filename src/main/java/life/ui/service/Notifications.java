package life.ui.service;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import life.text.Failures;
import life.ui.service.Notification.Choice;
import life.ui.service.Notification.Kind;
import org.jspecify.annotations.Nullable;

/** The notices on show, oldest first. */
public final class Notifications {

    private static final int MOST = 3;
    private static final Duration NEWS_LIFETIME = Duration.seconds(5);

    private final ObservableList<Notification> shown = FXCollections.observableArrayList();
    private final ObservableList<Notification> view = FXCollections.unmodifiableObservableList(shown);

    public ObservableList<Notification> shown() {
        return view;
    }

    public void showInfo(String news) {
        Notification notification = post(Kind.INFO, news);
        PauseTransition lifetime = new PauseTransition(NEWS_LIFETIME);
        lifetime.setOnFinished(event -> remove(notification));
        lifetime.play();
    }

    public void showResult(String text, Choice... choices) {
        post(Kind.RESULT, text, choices);
    }

    public void warn(String problem, Choice... choices) {
        post(Kind.PROBLEM, problem, choices);
    }

    public void ask(String question, Choice... choices) {
        post(Kind.QUESTION, question, choices);
    }

    /** Reports a failure as "subject: cause". */
    public void report(String subject, Throwable failure) {
        warn(subject + ": " + Failures.describe(failure));
    }

    /** A handler for {@link CompletableFuture#exceptionally} that reports any failure except a cancellation. */
    public <T> Function<Throwable, @Nullable T> reportAs(String subject) {
        return failure -> {
            if (!isCancellation(failure)) {
                report(subject, failure);
            }
            return null;
        };
    }

    public void remove(Notification notification) {
        shown.remove(notification);
    }

    /** Removes what spoke of the board as it was. Questions stay. */
    public void clear() {
        shown.removeIf(notification -> notification.kind() != Kind.QUESTION);
    }

    /** Whether a future failed because the user cancelled a job or a dialog. */
    public static boolean isCancellation(Throwable failure) {
        return failure instanceof CancellationException || failure.getCause() instanceof CancellationException;
    }

    private Notification post(Kind kind, String text, Choice... choices) {
        Notification notification = new Notification(kind, text, List.of(choices));
        shown.removeIf(old -> old.kind() != Kind.QUESTION && old.text().equals(text));
        if (shown.size() >= MOST) {
            shown.stream()
                    .filter(old -> old.kind() != Kind.QUESTION)
                    .findFirst()
                    .ifPresent(shown::remove);
        }
        shown.add(notification);
        return notification;
    }
}
