package life.ui;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import life.ui.command.Actions;
import life.ui.service.Preferences;
import life.ui.workspace.Active;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/**
 * Loads FXML files, and creates their controllers by constructor injection. A constructor may ask for {@code Active<T>},
 * where T is a part of {@link Document}, or for one of the shared objects listed in this class's constructor. Any other
 * class that it asks for is created in the same way.
 */
public final class ViewLoader {

    private final Workspace workspace;
    private final List<Object> shared;

    ViewLoader(Workspace workspace, Preferences preferences, Actions actions) {
        this.workspace = workspace;
        this.shared = List.of(this, preferences, actions, workspace.openActions(), workspace.clipboardActions());
    }

    Parent load(String file) {
        FXMLLoader loader = new FXMLLoader(ViewLoader.class.getResource(file));
        loader.setControllerFactory(this::resolve);
        try {
            return loader.load();
        } catch (IOException e) {
            throw new IllegalStateException("cannot load " + file, e);
        }
    }

    private Object resolve(Type type) {
        if (type instanceof ParameterizedType active) {
            return activePart(active.getActualTypeArguments()[0]);
        }
        Class<?> wanted = (Class<?>) type;
        return shared.stream().filter(wanted::isInstance).findAny().orElseGet(() -> create(wanted));
    }

    private Object create(Class<?> type) {
        Constructor<?> constructor = type.getConstructors()[0];
        Object[] arguments = Arrays.stream(constructor.getGenericParameterTypes())
                .map(this::resolve)
                .toArray();
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot create " + type, e);
        }
    }

    private Active<?> activePart(Type type) {
        Method accessor = Arrays.stream(Document.class.getRecordComponents())
                .filter(component -> component.getType().equals(type))
                .findAny()
                .orElseThrow(() -> new IllegalStateException("a document has no " + type))
                .getAccessor();
        return workspace.active(document -> {
            try {
                return accessor.invoke(document);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
