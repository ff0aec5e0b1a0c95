package life.ui.command;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination.ModifierValue;
import life.io.OperatingSystem;

/** What a command does, and whether it is enabled. Menu items, buttons and keys share it. */
public final class CommandHandler {

    /** The state of a button whose command is switched on, such as the tool in use. */
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Command command;
    private final StringProperty title;
    private final BooleanProperty disabled = new SimpleBooleanProperty(true);
    private Runnable preparation = () -> {};
    private Runnable effect = () -> {};
    private Optional<ObservableValue<Boolean>> ticked = Optional.empty();

    CommandHandler(Command command) {
        this.command = command;
        this.title = new SimpleStringProperty(command.title());
    }

    public CommandHandler does(Runnable newEffect) {
        effect = newEffect;
        if (!disabled.isBound()) {
            disabled.set(false);
        }
        return this;
    }

    /** Puts a step before the effect. If the step returns true, it has handled the command, and the effect is skipped. */
    public void interceptedBy(BooleanSupplier step) {
        Runnable otherwise = effect;
        effect = () -> {
            if (!step.getAsBoolean()) {
                otherwise.run();
            }
        };
    }

    /** Runs a step before the effect, even if the effect is defined later. */
    public void precededBy(Runnable step) {
        preparation = step;
    }

    public void toggles(BooleanProperty property) {
        does(() -> property.set(!property.get())).tickedWhen(property);
    }

    public void tickedWhen(ObservableValue<Boolean> state) {
        ticked = Optional.of(state);
    }

    public CommandHandler when(ObservableValue<Boolean> possible) {
        disabled.bind(possible.map(yes -> !yes));
        return this;
    }

    public void titled(ObservableValue<String> newTitle) {
        title.bind(newTitle);
    }

    public void run() {
        if (!disabled.get()) {
            preparation.run();
            effect.run();
        }
    }

    /** Makes a button run this action, and adds the key to its help text. */
    public void attach(ButtonBase button) {
        button.setOnAction(event -> run());
        button.disableProperty().bind(disabled);
        ticked.ifPresent(state -> state.subscribe(on -> button.pseudoClassStateChanged(CHOSEN, on)));
        button.setAccessibleText(command.title());
        button.setAccessibleHelp(button.getAccessibleHelp() + keySuffix());
    }

    /** A new menu item that runs this action. */
    public MenuItem menuItem() {
        return menuItem(OperatingSystem.current());
    }

    MenuItem menuItem(OperatingSystem system) {
        MenuItem item = ticked.map(CommandHandler::checkItem).orElseGet(MenuItem::new);
        item.setOnAction(event -> {
            // The tick follows the state alone, which the effect may refuse to change.
            ticked.ifPresent(state -> ((CheckMenuItem) item).setSelected(state.getValue()));
            run();
        });
        item.textProperty().bind(title);
        item.disableProperty().bind(disabled);
        command.keys().stream().findFirst().ifPresent(key -> {
            if (system != OperatingSystem.MAC) {
                item.setAccelerator(MenuItems.keyLabel(command.keyText().orElseThrow()));
            } else if (key.getShortcut() != ModifierValue.DOWN) {
                // The system menu bar could take a key without Cmd away from a text field, so the title names it.
                item.textProperty().bind(title.concat(keySuffix()));
            } else {
                item.setAccelerator(key);
            }
        });
        return item;
    }

    private String keySuffix() {
        return command.keyText().map(key -> " (" + key + ")").orElse("");
    }

    private static MenuItem checkItem(ObservableValue<Boolean> state) {
        CheckMenuItem item = new CheckMenuItem();
        state.subscribe(item::setSelected);
        return item;
    }
}
