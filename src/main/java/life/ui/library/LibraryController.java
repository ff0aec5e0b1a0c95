package life.ui.library;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import life.library.LibraryEntry;
import life.library.files.FolderItem;
import life.library.files.LibraryItem;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.ApplicationServices;
import life.ui.common.Controls;
import life.ui.common.Notifications;
import life.ui.library.FilePreviews.Preview;
import life.ui.library.LibraryListing.Place;
import life.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** The Library tab. A click starts pasting a pattern or enters a folder, and a double click opens a pattern on its own. */
public final class LibraryController {

    private final LibraryPicker picker;
    private final Workspace workspace;
    private final ApplicationServices application;
    private final CommandHandlers commands;
    private final LibraryFolders folders;
    private final LibraryListing listing;
    private final FilePreviews previews;

    /** A double click on a folder must not open the row that its first click has put under the pointer. */
    private @Nullable LibraryItem firstClicked;

    @FXML
    private AddPatternController addPatternController;

    @FXML
    private TextField search;

    @FXML
    private Node clearSearch;

    @FXML
    private Node showAll;

    @FXML
    private MenuButton category;

    @FXML
    private Button folderUp;

    @FXML
    private ListView<LibraryItem> patterns;

    @FXML
    private Label noPatterns;

    @FXML
    private Node details;

    @FXML
    private Label name;

    @FXML
    private Label credit;

    @FXML
    private Label description;

    public LibraryController(Workspace workspace, ApplicationServices application, CommandHandlers commands) {
        this.picker = new LibraryPicker(workspace);
        this.workspace = workspace;
        this.application = application;
        this.commands = commands;
        this.previews = new FilePreviews(application.patternReader());
        this.folders = new LibraryFolders(application, this::reportFolderFailure);
        this.listing = new LibraryListing(folders, application.jobThreads());
    }

    @FXML
    void initialize() {
        new SourceMenu(listing, this::browse, folders, application.dialogs(), this::reportFolderFailure)
                .attach(category);
        listing.placeProperty().subscribe(this::showPlace);
        application.preferences().dark().subscribe(previews::clear);
        search.textProperty().subscribe((before, text) -> {
            startFromTop();
            listing.search(text);
        });
        search.setOnAction(event -> {
            patterns.getSelectionModel().selectFirst();
            chosen().ifPresent(this::pickUp);
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN && !listing.items().isEmpty()) {
                event.consume();
                patterns.requestFocus();
                startFromTop();
                patterns.getSelectionModel().selectFirst();
            }
        });
        clearSearch.visibleProperty().bind(search.textProperty().isNotEmpty());
        listing.items().subscribe(() -> Controls.show(showAll, listing.showsStarters()));
        patterns.setItems(listing.items());
        patterns.setCellFactory(list -> row());
        patterns.getSelectionModel().selectedItemProperty().subscribe(this::describeChosen);
        Controls.onRowKey(patterns, "Enter", this::pickUp);
        patterns.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT && folderUp.isVisible()) {
                event.consume();
                goUp();
            }
        });
        noPatterns.textProperty().bind(listing.placeholderProperty());
        describeChosen();
        addPatternController.onAdded(() -> browse(folders.myPatterns()));
        workspace.patternOpener().onArchive(this::browseArchive);
    }

    @FXML
    void openOnItsOwn() {
        chosen().ifPresent(picker::open);
    }

    @FXML
    void clearSearch() {
        search.clear();
        search.requestFocus();
    }

    @FXML
    void showAll() {
        patterns.requestFocus();
        browse(LibrarySource.ALL);
    }

    @FXML
    void goUp() {
        listing.goUp();
    }

    private void browse(LibrarySource source) {
        search.clear();
        listing.show(source);
    }

    private void browseArchive(Path archive) {
        browse(LibrarySource.of(archive));
        commands.of(Command.LIBRARY).run();
        workspace
                .notifications()
                .showInfo(archive.getFileName() + " holds several patterns. Choose one in the Library.");
    }

    private void showPlace(Place place) {
        previews.clear();
        startFromTop();
        Controls.show(folderUp, place.isSubfolder());
        folderUp.setText(
                place.folder().map(Path::getFileName).map(Path::toString).orElse(""));
    }

    private void startFromTop() {
        patterns.getSelectionModel().clearSelection();
        patterns.scrollTo(0);
    }

    private void pickUp(LibraryItem item) {
        if (item instanceof FolderItem folder && folder.isFolder()) {
            listing.enter(folder.path());
        } else {
            picker.paste(item);
        }
    }

    private Optional<LibraryItem> chosen() {
        return Optional.ofNullable(patterns.getSelectionModel().getSelectedItem());
    }

    private LibraryRow row() {
        LibraryRow row = new LibraryRow(application.preferences(), previews, this::describeChosen);
        row.setOnMouseClicked(event -> {
            if (event.getButton() != MouseButton.PRIMARY || row.isEmpty()) {
                return;
            }
            if (event.getClickCount() == 1) {
                firstClicked = row.getItem();
                pickUp(row.getItem());
            } else if (event.getClickCount() == 2 && row.getItem().equals(firstClicked)) {
                picker.open(row.getItem());
            }
        });
        return row;
    }

    private void describeChosen() {
        LibraryItem item = chosen().orElse(null);
        Controls.show(details, item != null && !(item instanceof FolderItem folder && folder.isFolder()));
        if (item instanceof LibraryEntry entry) {
            String facts = Stream.concat(entry.behaviour().terms().stream(), Stream.of(entry.credit()))
                    .filter(text -> !text.isEmpty())
                    .collect(joining("\n"));
            describe(item, facts.isEmpty() ? entry.summary() : facts, entry.description());
        } else if (item instanceof FolderItem file && !file.isFolder()) {
            Optional<Preview> preview = previews.cached(file.path());
            String folder =
                    "In " + LibrarySource.of(file.path().resolveSibling("")).title();
            describe(
                    item,
                    preview.map(Preview::author).filter(text -> !text.isEmpty()).orElse(folder),
                    preview.map(read -> read.notes().isEmpty() ? read.summary() : read.notes())
                            .orElse(""));
        }
    }

    private void describe(LibraryItem item, String origin, String text) {
        name.setText(item.title());
        credit.setText(origin);
        description.setText(text);
    }

    private void reportFolderFailure(Throwable failure) {
        if (!Notifications.isCancellation(failure)) {
            workspace.notifications().report("The library's list of folders", failure);
        }
    }
}
