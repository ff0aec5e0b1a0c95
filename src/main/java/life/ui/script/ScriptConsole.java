package life.ui.script;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What a script has printed and shown. Any thread may write, and the properties follow on the JavaFX thread. */
final class ScriptConsole {

    /** Older output is dropped beyond so many characters. */
    private static final int MAX_OUTPUT = 1_000_000;

    private static final long DELAY_MILLISECONDS = 50;

    record Message(String text, boolean isError) {
        static final Message NONE = new Message("", false);
    }

    final StringProperty output = new SimpleStringProperty("");
    final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);

    private final StringBuilder latestOutput = new StringBuilder();
    private Message latestMessage = Message.NONE;
    private boolean isRefreshDue;

    synchronized void print(String text) {
        if (!text.isEmpty()) {
            latestOutput.append(text);
            if (latestOutput.length() > 2 * MAX_OUTPUT) {
                latestOutput.delete(0, latestOutput.length() - MAX_OUTPUT);
            }
            refreshSoon();
        }
    }

    synchronized void show(Message newMessage) {
        latestMessage = newMessage;
        refreshSoon();
    }

    /** Brings the properties up to date. Call it on the JavaFX thread. */
    synchronized void refresh() {
        isRefreshDue = false;
        output.set(latestOutput.substring(Math.max(0, latestOutput.length() - MAX_OUTPUT)));
        message.set(latestMessage);
    }

    /** A script may write much faster than the window can lay text out. */
    private void refreshSoon() {
        if (!isRefreshDue) {
            isRefreshDue = true;
            CompletableFuture.delayedExecutor(DELAY_MILLISECONDS, TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(this::refresh);
        }
    }
}
