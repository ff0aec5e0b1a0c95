package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class MacOpenFilesTest {

    @Test
    void opensFilesSentBeforeAndAfterLaunchAndStillPassesOnQuit(@TempDir Path folder) throws Exception {
        Path atLaunch = Files.createFile(folder.resolve("first.rle"));
        Path later = Files.createFile(folder.resolve("second.rle"));
        List<Object> received = new ArrayList<>();
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture((Callable<Boolean>) () -> {
            Application application = Application.GetApplication();
            Application.EventHandler actual = application.getEventHandler();
            try {
                application.setEventHandler(new Application.EventHandler() {
                    @Override
                    public void handleQuitAction(Application app, long time) {
                        received.add("quit");
                    }
                });
                sendOpenFiles(atLaunch.toString());
                MacOpenFiles.listen(Runnable::run, received::addAll);
                sendOpenFiles("life.Main", later.toString());
                application.getEventHandler().handleQuitAction(application, 0);
            } finally {
                application.setEventHandler(actual);
            }
            return true;
        });
        assertThat(received).containsExactly(atLaunch, later, "quit");
    }

    /** Calls the method that JavaFX's native code calls on macOS. */
    private static void sendOpenFiles(String... files) throws ReflectiveOperationException {
        Method notify = Application.class.getDeclaredMethod("notifyOpenFiles", String[].class);
        notify.setAccessible(true);
        notify.invoke(Application.GetApplication(), (Object) files);
    }
}
