package life.game;

import java.util.concurrent.ThreadFactory;

/** Makes threads that do not keep the process alive once the window has closed. */
public final class Daemons {

    private Daemons() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
