package life.ui;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import life.ui.command.Actions;
import life.ui.command.Command;
import life.ui.discover.Discovery;
import life.ui.service.ApplicationServices;
import life.ui.workspace.Active;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/**
 * Loads FXML files, and creates their controllers by constructor injection. A constructor may ask for {@code Active<T>},
 * where T is a part of {@link Document}, or for one of the shared objects listed in this class's constructor. Any other
 * class that it asks for is created in the same way.
 *
 * <p>In the FXML, a control's {@code accessibleHelp} is also its tooltip, and a button runs the {@link Command} that its
 * {@code userData} names.
 */
public final class ViewLoader {

    private final Workspace workspace;
    private final Actions actions;
    private final List<Object> shared;

    ViewLoader(Workspace workspace, ApplicationServices application, Actions actions, Discovery discovery) {
        this.workspace = workspace;
        this.actions = actions;
        this.shared = List.of(
                this,
                application,
                application.preferences(),
                actions,
                discovery,
                workspace,
                workspace.openActions(),
                workspace.clipboardActions());
    }

    Parent load(String file) {
        FXMLLoader loader = new FXMLLoader(ViewLoader.class.getResource(file));
        loader.setControllerFactory(this::resolve);
        try {
            Parent view = loader.load();
            connectControls(view);
            return view;
        } catch (IOException e) {
            throw new IllegalStateException("cannot load " + file, e);
        }
    }

    /** A list gets no tooltip, because that would cover its rows. */
    private void connectControls(Node node) {
        if (node instanceof Button button && button.getUserData() instanceof String command) {
            actions.of(Command.valueOf(command)).attach(button);
        } else if (node instanceof ScrollPane pane) {
            connectControls(pane.getContent());
        } else if (node instanceof Pane pane) {
            pane.getChildren().forEach(this::connectControls);
        }
        if (node instanceof Control control && control.getAccessibleHelp() != null && !(node instanceof ListView)) {
            control.setTooltip(new Tooltip(control.getAccessibleHelp()));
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
        return workspace.active(accessorOf(type, Document.class)
                .orElseThrow(() -> new IllegalStateException("a document has no " + type))::apply);
    }

    /** Finds the component of this type in a record, or in the records that it holds. */
    private static Optional<Function<Object, Object>> accessorOf(Type type, Class<?> holder) {
        if (holder.equals(type)) {
            return Optional.of(Function.identity());
        }
        return Stream.ofNullable(holder.getRecordComponents())
                .flatMap(Arrays::stream)
                .flatMap(component ->
                        accessorOf(type, component.getType())
                                .map(inner -> inner.compose(outer -> read(component, outer)))
                                .stream())
                .findFirst();
    }

    private static Object read(RecordComponent component, Object holder) {
        try {
            return component.getAccessor().invoke(holder);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
