package life.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import life.ui.model.Dialogs;

/** The platform's file choosers, and alerts. */
final class SystemDialogs implements Dialogs {

    private final Window owner;

    SystemDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFileToOpen(Path folder) {
        FileChooser chooser = chooser("Open a pattern", folder);
        chooser.getExtensionFilters()
                .addAll(
                        new ExtensionFilter(
                                "Patterns",
                                "*.rle",
                                "*.cells",
                                "*.lif",
                                "*.life",
                                "*.mc",
                                "*.mcl",
                                "*.gz",
                                "*.txt",
                                "*.csv"),
                        new ExtensionFilter("All files", "*"));
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, Path suggestion, List<FileType> types) {
        FileChooser chooser = chooser(title, suggestion.toAbsolutePath().resolveSibling(""));
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        types.forEach(
                type -> chooser.getExtensionFilters().add(new ExtensionFilter(type.title(), "*." + type.extension())));
        return Optional.ofNullable(chooser.showSaveDialog(owner))
                .map(File::toPath)
                .flatMap(path -> {
                    int chosen =
                            Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()));
                    return withEnding(path, types, chosen);
                });
    }

    @Override
    public Optional<String> ask(String question, String detail, List<String> answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail, ButtonType.CANCEL);
        alert.initOwner(owner);
        alert.setTitle("Life");
        alert.setHeaderText(question);
        for (String answer : answers) {
            boolean first = answer.equals(answers.get(0));
            alert.getButtonTypes().add(new ButtonType(answer, first ? ButtonData.OK_DONE : ButtonData.LEFT));
        }
        alert.getButtonTypes()
                .forEach(type ->
                        ButtonBar.setButtonUniformSize(alert.getDialogPane().lookupButton(type), false));
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return alert.showAndWait().map(ButtonType::getText).filter(answers::contains);
    }

    /**
     * Not every chooser adds the chosen type's ending, or changes the default one when another type is chosen. Nor has
     * it asked about replacing the file of that name.
     */
    private Optional<Path> withEnding(Path path, List<FileType> types, int chosen) {
        String name = String.valueOf(path.getFileName());
        String defaultEnding = "." + types.get(0).extension();
        String stem = chosen > 0 && name.endsWith(defaultEnding)
                ? name.substring(0, name.length() - defaultEnding.length())
                : name;
        if (types.stream().anyMatch(type -> stem.toLowerCase(Locale.ROOT).endsWith("." + type.extension()))
                || stem.endsWith(".gz")) {
            return Optional.of(path);
        }
        Path completed = path.resolveSibling(stem + "." + types.get(chosen).extension());
        return Files.exists(completed)
                ? ask(
                                "Replace " + completed.getFileName() + "?",
                                "A file of that name already exists.",
                                List.of("Replace"))
                        .map(yes -> completed)
                : Optional.of(completed);
    }

    private static FileChooser chooser(String title, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
