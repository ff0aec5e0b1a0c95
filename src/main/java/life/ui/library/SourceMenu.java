package life.ui.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import life.library.Category;
import life.ui.command.MenuItems;
import life.ui.common.Dialogs;
import life.ui.common.Observables;

/** The menu that chooses what the Library tab shows, and adds and removes folders. */
public record SourceMenu(
        LibraryListing listing,
        Consumer<LibrarySource> browse,
        LibraryFolders folders,
        Dialogs dialogs,
        Consumer<Throwable> onFailure) {

    /** Fills a button's menu, and keeps it up to date. */
    public void attach(MenuButton button) {
        Runnable fill = () -> {
            button.setText(current().title());
            button.getItems().setAll(items());
        };
        Observables.onAnyChange(fill, listing.placeProperty(), folders.allProperty());
        fill.run();
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>(List.of(choice(LibrarySource.START), choice(LibrarySource.ALL)));
        for (Category category : Category.values()) {
            items.add(choice(LibrarySource.of(category)));
        }
        items.add(new SeparatorMenuItem());
        folders.allProperty().get().forEach(source -> items.add(choice(source)));
        items.add(new SeparatorMenuItem());
        items.add(MenuItems.item("Add a Folder…", this::chooseFolder));
        if (folders.isAdded(current())) {
            Path folder = current().folder().orElseThrow();
            items.add(MenuItems.item("Remove “" + current().title() + "” from This List", () -> {
                folders.remove(folder);
                browse.accept(LibrarySource.ALL);
            }));
        }
        return items;
    }

    private MenuItem choice(LibrarySource source) {
        RadioMenuItem item = new RadioMenuItem(source.title());
        item.setSelected(source.equals(current()));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            item.setSelected(true);
            browse.accept(source);
        });
        return item;
    }

    private void chooseFolder() {
        dialogs.chooseFolder("Add a folder to the library")
                .thenAccept(folder -> {
                    folders.add(folder);
                    browse.accept(LibrarySource.of(folder));
                })
                .exceptionally(failure -> {
                    onFailure.accept(failure);
                    return null;
                });
    }

    private LibrarySource current() {
        return listing.placeProperty().get().source();
    }
}
