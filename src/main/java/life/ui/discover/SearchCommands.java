package life.ui.discover;

import java.util.Objects;
import javafx.beans.value.ObservableValue;
import life.ui.command.Actions;
import life.ui.command.Command;

/** Connects the commands of the soup search to it. */
public final class SearchCommands {

    private SearchCommands() {}

    public static void define(Actions actions, Discovery discovery) {
        ObservableValue<Boolean> hasSearch =
                discovery.statusProperty().map(Objects::nonNull).orElse(false);
        actions.of(Command.DISCOVER).precededBy(discovery::startUnlessPresent);
        actions.of(Command.NEW_SEARCH).does(discovery::discard);
        actions.of(Command.SAVE_SEARCH).does(discovery::save).when(hasSearch);
        actions.of(Command.PAUSE_SEARCH)
                .does(discovery::pauseOrResume)
                .when(hasSearch)
                .titled(discovery
                        .statusProperty()
                        .map(status -> status.running() ? "Pause the Search" : "Resume the Search")
                        .orElse("Pause the Search"));
    }
}
