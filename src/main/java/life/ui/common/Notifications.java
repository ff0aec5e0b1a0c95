package life.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import life.text.Failures;
import life.ui.common.Notification.Choice;
import life.ui.common.Notification.Purpose;
import org.jspecify.annotations.Nullable;

/** A document's notifications, oldest first. A fourth replaces the oldest that is not a question. */
public final class Notifications {

    private static final int MAX_SHOWN = 3;
    private static final Duration INFO_LIFETIME = Duration.seconds(5);

    private final ReadOnlyObjectWrapper<List<Notification>> shown = new ReadOnlyObjectWrapper<>(List.of());

    /** Whether a future failed only because the user cancelled a job or a dialog. */
    public static boolean isCancellation(Throwable failure) {
        return failure instanceof CancellationException || failure.getCause() instanceof CancellationException;
    }

    public ReadOnlyObjectProperty<List<Notification>> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    public void showInfo(String text) {
        Notification notification = add(Purpose.INFO, text);
        PauseTransition lifetime = new PauseTransition(INFO_LIFETIME);
        lifetime.setOnFinished(event -> remove(notification));
        lifetime.play();
    }

    public void showResult(String text, Choice... choices) {
        add(Purpose.RESULT, text, choices);
    }

    public void warn(String problem, Choice... choices) {
        add(Purpose.PROBLEM, problem, choices);
    }

    /** Returns the notification, so that the caller can remove it once it is no longer true. */
    public Notification ask(String question, Choice... choices) {
        return add(Purpose.QUESTION, question, choices);
    }

    /** Reports a failure as "subject: cause". */
    public void report(String subject, Throwable failure, Choice... choices) {
        warn(subject + ": " + Failures.describe(failure), choices);
    }

    /** Reports a failure only if it is a bug. It is for work that the user did not ask for, and may do without. */
    public void reportIfInternal(String subject, Throwable failure) {
        if (Failures.isInternal(failure)) {
            report(subject, failure);
        }
    }

    /** A handler for {@link CompletableFuture#exceptionally} that reports any failure except a cancellation. */
    public <T> Function<Throwable, @Nullable T> reportAs(String subject, Choice... choices) {
        return failure -> {
            if (!isCancellation(failure)) {
                report(subject, failure, choices);
            }
            return null;
        };
    }

    public void remove(Notification notification) {
        List<Notification> rest = new ArrayList<>(shown.get());
        rest.remove(notification);
        shown.set(rest);
    }

    /** Removes everything but questions. It is called when the board changes, which outdates the rest. */
    public void clear() {
        dismissible().forEach(this::remove);
    }

    private Notification add(Purpose purpose, String text, Choice... choices) {
        dismissible().filter(old -> old.text().equals(text)).forEach(this::remove);
        if (shown.get().size() >= MAX_SHOWN) {
            dismissible().findFirst().ifPresent(this::remove);
        }
        Notification notification = new Notification(purpose, text, List.of(choices));
        shown.set(Stream.concat(shown.get().stream(), Stream.of(notification)).toList());
        return notification;
    }

    private Stream<Notification> dismissible() {
        return shown.get().stream().filter(notification -> notification.purpose() != Purpose.QUESTION);
    }
}
