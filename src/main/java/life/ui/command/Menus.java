package life.ui.command;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import life.core.Edges;
import life.game.EngineChoice;
import life.ui.edit.BoardActions;
import life.ui.playback.Playback;
import life.ui.service.Preferences;
import life.ui.workspace.Active;
import life.ui.workspace.OpenActions;

/** Lays the commands out in menus. */
public record Menus(
        Actions actions,
        Active<Playback> playback,
        Active<BoardActions> boardActions,
        Preferences preferences,
        OpenActions openActions) {

    private static final List<Integer> DENSITIES_IN_PERCENT = List.of(5, 10, 20, 35, 50, 65, 80);

    public static String title(Edges.Kind kind) {
        return switch (kind) {
            case INFINITE -> "Infinite";
            case WALLS -> "Walls";
            case WRAP -> "Wrap";
            case KLEIN_BOTTLE -> "Klein bottle";
            case CROSS_SURFACE -> "Cross-surface";
            case SPHERE -> "Sphere";
        };
    }

    public void fill(MenuBar bar) {
        bar.getMenus().setAll(menus());
        if (OperatingSystem.current() == OperatingSystem.MAC) {
            new SystemMenuBar().install(bar);
        }
    }

    private List<Menu> menus() {
        return List.of(file(), edit(), board(), run(), view(), menu("_Help", items(Command.HELP, Command.ABOUT)));
    }

    private Menu file() {
        Menu export =
                menu("Export", items(Command.EXPORT_PICTURE, Command.EXPORT_ANIMATION, Command.EXPORT_POPULATIONS));
        return menu(
                "_File",
                items(Command.NEW, Command.NEW_TAB),
                List.of(
                        item(Command.OPEN),
                        recentFiles(),
                        item(Command.OPEN_CLIPBOARD),
                        item(Command.REOPEN_TABS),
                        item(Command.RECOVERED_BOARDS)),
                List.of(item(Command.SAVE), item(Command.SAVE_AS), item(Command.ADD_TO_MY_PATTERNS), export),
                items(Command.CLOSE_TAB, Command.QUIT));
    }

    private Menu edit() {
        Menu pasteMode = menu(
                "Paste Mode",
                items(Command.PASTE_ADD, Command.PASTE_REPLACE, Command.PASTE_TOGGLE, Command.PASTE_OVERLAP));
        Menu tool = menu(
                "Tool",
                items(Command.DRAW_TOOL, Command.SELECT_TOOL, Command.MOVE_TOOL),
                items(Command.LINE_TOOL, Command.RECTANGLE_TOOL, Command.FILL_TOOL),
                items(Command.NEXT_STATE, Command.PREVIOUS_STATE));
        Menu turn = menu(
                "Rotate or Flip",
                items(Command.ROTATE_RIGHT, Command.ROTATE_LEFT),
                items(Command.FLIP_LEFT_RIGHT, Command.FLIP_TOP_BOTTOM));
        Menu erase = menu("Erase or Fill", items(Command.ERASE_INSIDE, Command.ERASE_OUTSIDE, Command.FILL_AT_RANDOM));
        Menu piece = menu(
                "Floating Piece",
                items(Command.PUT_DOWN, Command.FIND_CLEAN_REACTION),
                items(Command.ADVANCE_PIECE, Command.REWIND_PIECE),
                items(Command.ADVANCE_REST, Command.REWIND_REST));
        Menu cursor = menu("At the Cursor", items(Command.TOGGLE_CELL, Command.SELECT_OBJECT));
        return menu(
                "_Edit",
                items(Command.UNDO, Command.REDO),
                List.of(item(Command.CUT), item(Command.COPY), item(Command.PASTE), pasteMode),
                items(Command.SELECT_ALL, Command.SELECT_NONE, Command.CANCEL),
                List.of(tool, turn, erase, piece, cursor));
    }

    private Menu board() {
        return menu(
                "_Board",
                List.of(
                        item(Command.CLEAR),
                        item(Command.RANDOM),
                        densities(),
                        SymmetryMenu.forRandom(preferences.symmetry())),
                List.of(item(Command.SIZE), menu("Edges", edges())),
                items(Command.IDENTIFY, Command.WHAT_HAPPENS));
    }

    private Menu run() {
        Menu search = menu("Soup Search", items(Command.NEW_SEARCH, Command.PAUSE_SEARCH, Command.SAVE_SEARCH));
        return menu(
                "_Run",
                items(Command.PLAY, Command.STEP, Command.BACK, Command.STEP_SIZE),
                items(Command.RESET, Command.GO_TO),
                items(Command.FASTER, Command.SLOWER),
                List.of(item(Command.PAUSE_WHEN_SETTLED), engines()),
                List.of(search));
    }

    private Menu view() {
        Menu tabs = menu("Switch Tab", items(Command.NEXT_TAB, Command.PREVIOUS_TAB));
        return menu(
                "_View",
                items(Command.ZOOM_IN, Command.ZOOM_OUT, Command.FIT, Command.FOLLOW),
                items(
                        Command.SIDE_PANEL,
                        Command.LIBRARY,
                        Command.OBJECTS,
                        Command.RULE,
                        Command.NOTES,
                        Command.DISCOVER),
                items(Command.EXPLAIN, Command.SHOW_TRAILS, Command.COLOUR_BY_AGE, Command.DARK),
                List.of(tabs));
    }

    /** The kinds of edges that can be chosen. */
    public List<MenuItem> edges() {
        return choices(
                List.of(Edges.Kind.WALLS, Edges.Kind.WRAP, Edges.Kind.INFINITE),
                Menus::title,
                playback.observe(Playback::edgesProperty).map(Edges::kind),
                kind -> boardActions.get().setEdges(kind));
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
            menu.getItems().setAll(files.stream().map(this::recentFile).toList());
            menu.setDisable(files.isEmpty());
        };
        files.subscribe(fill);
        fill.run();
        return menu;
    }

    private MenuItem recentFile(Path file) {
        MenuItem item = new MenuItem(String.valueOf(file.getFileName()));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> openActions.open(file));
        return item;
    }

    private List<MenuItem> items(Command... commands) {
        return Arrays.stream(commands)
                .filter(command -> !command.isProvidedBy(OperatingSystem.current()))
                .map(this::item)
                .toList();
    }

    private MenuItem item(Command command) {
        return actions.of(command).menuItem(OperatingSystem.current());
    }

    /** An item for each value, with a tick on the current one. A click moves the tick only if it changes the value. */
    private static <T> List<MenuItem> choices(
            List<T> values, Function<T, String> title, ObservableValue<T> present, Consumer<T> choose) {
        return values.stream()
                .<MenuItem>map(value -> {
                    CheckMenuItem item = new CheckMenuItem(title.apply(value));
                    present.subscribe(now -> item.setSelected(value.equals(now)));
                    item.setOnAction(event -> {
                        item.setSelected(value.equals(present.getValue()));
                        choose.accept(value);
                    });
                    return item;
                })
                .toList();
    }

    /** A menu with lines between its groups. */
    @SafeVarargs
    private static Menu menu(String title, List<MenuItem>... groups) {
        Menu menu = new Menu(title);
        for (List<MenuItem> group : groups) {
            if (!menu.getItems().isEmpty() && !group.isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(group);
        }
        return menu;
    }
}
