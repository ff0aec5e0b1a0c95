package life.ui.command;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import life.io.OperatingSystem;
import life.ui.common.Active;

/** The handler of each command. A command is disabled until something says what it does. */
public final class CommandHandlers {

    private final Map<Command, CommandHandler> handlers = new EnumMap<>(Command.class);

    public CommandHandler of(Command command) {
        return handlers.computeIfAbsent(command, CommandHandler::new);
    }

    /** Makes a command act on one part of whichever document is active. */
    public <T> CommandHandler define(Command command, Active<T> part, Consumer<T> effect) {
        return of(command).does(() -> effect.accept(part.get()));
    }

    /** A new menu item for each command, except any that the system provides. */
    public List<MenuItem> menuItems(Command... commands) {
        return Arrays.stream(commands)
                .filter(command -> !command.isProvidedBy(OperatingSystem.current()))
                .map(command -> of(command).menuItem())
                .toList();
    }
}
