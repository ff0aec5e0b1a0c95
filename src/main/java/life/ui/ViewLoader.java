package life.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Map;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import life.ui.command.Actions;
import life.ui.workspace.Models;

/** Loads FXML files. A controller's constructor may ask for the models, the actions and this loader. */
public final class ViewLoader {

    private final Map<Class<?>, Object> parts;

    ViewLoader(Models models, Actions actions) {
        parts = Map.of(Models.class, models, Actions.class, actions, ViewLoader.class, this);
    }

    Parent load(String file) {
        FXMLLoader loader = new FXMLLoader(ViewLoader.class.getResource(file));
        loader.setControllerFactory(this::controller);
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Object controller(Class<?> type) {
        Constructor<?> constructor = type.getConstructors()[0];
        try {
            return constructor.newInstance(Arrays.stream(constructor.getParameterTypes())
                    .map(parts::get)
                    .toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make " + type, e);
        }
    }
}
