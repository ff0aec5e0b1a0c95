package life.ui;

import static life.ui.command.MenuItems.choices;
import static life.ui.command.MenuItems.menu;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import life.game.EngineChoice;
import life.io.OperatingSystem;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.MenuItems;
import life.ui.command.SymmetryMenu;
import life.ui.command.SystemMenuBar;
import life.ui.common.Active;
import life.ui.common.Preferences;
import life.ui.edit.BoardEditor;
import life.ui.edit.EditCommands;
import life.ui.edit.SizeController;
import life.ui.play.Playback;
import life.ui.script.Scripts;
import life.ui.workspace.PatternOpener;

/** Lays the commands out: the common ones in the menu bar, and all of them in Help's list. */
record Menus(
        CommandHandlers commands,
        Active<Playback> playback,
        Active<BoardEditor> boardEditor,
        Preferences preferences,
        PatternOpener patternOpener,
        Scripts scripts) {

    private static final List<Integer> DENSITIES_IN_PERCENT = List.of(5, 10, 20, 35, 50, 65, 80);

    void fill(MenuBar bar) {
        bar.getMenus().setAll(menus());
        if (OperatingSystem.current() == OperatingSystem.MAC) {
            new SystemMenuBar().install(bar);
        }
    }

    /** Every command and choice, in groups. */
    List<Menu> everyCommand() {
        return List.of(
                menu("Playing", between(Command.PLAY, Command.PAUSE_WHEN_SETTLED)),
                menu("The board", between(Command.CLEAR, Command.PLAIN_LIFE)),
                menu("Tools", between(Command.TOGGLE_CELL, Command.PREVIOUS_STATE)),
                menu("Editing", between(Command.UNDO, Command.FILL_AT_RANDOM)),
                menu("A floating piece", between(Command.PUT_DOWN, Command.REWIND_REST)),
                menu("The view", between(Command.ZOOM_IN, Command.DARK)),
                menu("Files and tabs", between(Command.NEW, Command.QUIT)),
                menu("Export", between(Command.EXPORT_PICTURE, Command.EXPORT_POPULATIONS)),
                menu("Soup search", between(Command.PAUSE_SEARCH, Command.NEW_SEARCH)),
                findPattern(),
                menu("Scripts", between(Command.RUN_SCRIPT, Command.RUN_SCRIPT_AGAIN)),
                menu("Help", between(Command.LEARN, Command.ABOUT)),
                menu("Paste mode", between(Command.PASTE_ADD, Command.PASTE_OVERLAP)),
                edges(),
                densities(),
                menu("Random symmetry", SymmetryMenu.forRandom(preferences.symmetry())),
                engines());
    }

    private List<Menu> menus() {
        return List.of(
                file(),
                edit(),
                board(),
                run(),
                view(),
                menu("_Help", items(Command.LEARN, Command.HELP, Command.ALL_COMMANDS, Command.ABOUT)));
    }

    private Menu file() {
        Menu export =
                menu("Export", items(Command.EXPORT_PICTURE, Command.EXPORT_ANIMATION, Command.EXPORT_POPULATIONS));
        return menu(
                "_File",
                items(Command.NEW, Command.NEW_TAB),
                List.of(item(Command.OPEN), recentFiles(), item(Command.REOPEN_TABS), item(Command.RECOVERED_BOARDS)),
                List.of(item(Command.SAVE), item(Command.SAVE_AS), item(Command.ADD_TO_MY_PATTERNS), export),
                items(Command.CLOSE_TAB, Command.QUIT));
    }

    private Menu edit() {
        Menu turn = menu(
                "Rotate or Flip",
                items(Command.ROTATE_RIGHT, Command.ROTATE_LEFT),
                items(Command.FLIP_LEFT_RIGHT, Command.FLIP_TOP_BOTTOM));
        Menu erase = menu("Erase or Fill", items(Command.ERASE_INSIDE, Command.ERASE_OUTSIDE, Command.FILL_AT_RANDOM));
        Menu selection = menu("Selection", EditCommands.selectionItems(commands));
        return menu(
                "_Edit",
                items(Command.UNDO, Command.REDO),
                items(Command.CUT, Command.COPY, Command.PASTE),
                items(Command.SELECT_ALL, Command.SELECT_NONE),
                List.of(selection, turn, erase));
    }

    private Menu board() {
        return menu(
                "_Board",
                List.of(
                        item(Command.CLEAR),
                        item(Command.RANDOM),
                        densities(),
                        menu("Random Symmetry", SymmetryMenu.commonest(preferences.symmetry()))),
                List.of(item(Command.SIZE), edges(), item(Command.PLAIN_LIFE)));
    }

    private Menu run() {
        Menu search = menu("Soup Search", items(Command.NEW_SEARCH, Command.PAUSE_SEARCH, Command.SAVE_SEARCH));
        return menu(
                "_Run",
                items(Command.PLAY, Command.STEP, Command.BACK, Command.STEP_SIZE, Command.WHOLE_STEPS),
                items(Command.RESET, Command.GO_TO),
                items(Command.FASTER, Command.SLOWER, Command.PAUSE_WHEN_SETTLED),
                List.of(search, findPattern(), scripts.menu(commands)));
    }

    private Menu findPattern() {
        return menu("Find a Pattern", between(Command.RUN_BACKWARDS, Command.MAKE_FROM_GLIDERS));
    }

    private Menu view() {
        return menu(
                "_View",
                items(Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT, Command.FOLLOW),
                items(Command.FULL_SCREEN, Command.SIDE_PANEL, Command.WHAT_IS_THIS, Command.DISCOVER),
                items(Command.EXPLAIN, Command.SHOW_TRAILS, Command.COLOUR_BY_AGE, Command.FADE, Command.DARK));
    }

    private Menu edges() {
        return menu("Edges", SizeController.edgeChoices(playback, boardEditor));
    }

    private Menu densities() {
        return menu(
                "Random Density",
                choices(
                        DENSITIES_IN_PERCENT,
                        percent -> percent + "% alive",
                        preferences.density().map(density -> (int) Math.round(100 * density.doubleValue())),
                        percent -> preferences.density().set(percent / 100.0)));
    }

    private Menu engines() {
        return menu(
                "Engine",
                choices(
                        List.of(EngineChoice.values()),
                        choice -> switch (choice) {
                            case AUTOMATIC -> "Automatic (Recommended)";
                            case TILES -> "Tiles, for Chaotic Patterns";
                            case HASH_LIFE -> "HashLife, for Regular Patterns";
                        },
                        preferences.engine(),
                        preferences.engine()::set));
    }

    private Menu recentFiles() {
        Menu menu = new Menu("Open Recent");
        ObservableList<Path> files = preferences.recentFiles().files();
        Runnable fill = () -> {
            menu.getItems()
                    .setAll(files.stream()
                            .map(file ->
                                    MenuItems.item(String.valueOf(file.getFileName()), () -> patternOpener.open(file)))
                            .toList());
            menu.setDisable(files.isEmpty());
        };
        files.subscribe(fill);
        fill.run();
        return menu;
    }

    /** The commands from one to another, in the order in which {@link Command} declares them. */
    private List<MenuItem> between(Command first, Command last) {
        return items(EnumSet.range(first, last).toArray(Command[]::new));
    }

    private List<MenuItem> items(Command... listed) {
        return commands.menuItems(listed);
    }

    private MenuItem item(Command command) {
        return commands.of(command).menuItem();
    }
}
