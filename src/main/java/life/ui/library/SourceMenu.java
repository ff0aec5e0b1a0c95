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
import life.ui.service.Dialogs;
import life.ui.service.Observables;

/** The menu that chooses what the Library tab shows, and adds and removes folders. */
public record SourceMenu(
        LibraryListing listing, LibraryFolders folders, Dialogs dialogs, Consumer<Throwable> onFailure) {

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
        List<MenuItem> items = new ArrayList<>(List.of(choice(LibrarySource.ALL)));
        for (Category category : Category.values()) {
            items.add(choice(LibrarySource.of(category)));
        }
        items.add(new SeparatorMenuItem());
        folders.allProperty().get().forEach(source -> items.add(choice(source)));
        items.add(new SeparatorMenuItem());
        items.add(command(new MenuItem("Add a Folder…"), this::chooseFolder));
        if (folders.isAdded(current())) {
            Path folder = current().folder().orElseThrow();
            items.add(command(new MenuItem("Remove “" + current().title() + "” from This List"), () -> {
                folders.remove(folder);
                listing.show(LibrarySource.ALL);
            }));
        }
        return items;
    }

    private MenuItem choice(LibrarySource source) {
        RadioMenuItem item = new RadioMenuItem(source.title());
        item.setSelected(source.equals(current()));
        return command(item, () -> {
            item.setSelected(true);
            listing.show(source);
        });
    }

    private void chooseFolder() {
        dialogs.chooseFolder("Add a folder to the library")
                .thenAccept(folder -> {
                    folders.add(folder);
                    listing.show(LibrarySource.of(folder));
                })
                .exceptionally(failure -> {
                    onFailure.accept(failure);
                    return null;
                });
    }

    private LibrarySource current() {
        return listing.placeProperty().get().source();
    }

    private static MenuItem command(MenuItem item, Runnable action) {
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
