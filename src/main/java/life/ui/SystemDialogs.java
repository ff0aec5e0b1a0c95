package life.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import life.ui.command.OperatingSystem;
import life.ui.service.Dialogs;
import life.ui.service.Dialogs.Answer;
import life.ui.service.Dialogs.FileType;

/** The platform's file choosers, and alerts. */
final class SystemDialogs implements Dialogs {

    private static final String GZIP = ".gz";

    private final Window owner;

    SystemDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFileToOpen(Path folder) {
        FileChooser chooser = chooser("Open a pattern", folder);
        chooser.getExtensionFilters().setAll(openFilters(OperatingSystem.current()));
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
                    Path completed = path.resolveSibling(
                            withEnding(String.valueOf(path.getFileName()), types, types.get(chosen)));
                    // The chooser has asked about replacing only the file whose name it returned.
                    return completed.equals(path) || mayWrite(completed) ? Optional.of(completed) : Optional.empty();
                });
    }

    @Override
    public <T> Optional<T> ask(String question, String detail, List<Answer<T>> answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail, ButtonType.CANCEL);
        alert.initOwner(owner);
        alert.setTitle("Life");
        alert.setHeaderText(question);
        Map<ButtonType, T> values = new HashMap<>();
        for (Answer<T> answer : answers) {
            ButtonType button = new ButtonType(answer.title(), values.isEmpty() ? ButtonData.OK_DONE : ButtonData.LEFT);
            alert.getButtonTypes().add(button);
            values.put(button, answer.value());
        }
        alert.getButtonTypes()
                .forEach(type ->
                        ButtonBar.setButtonUniformSize(alert.getDialogPane().lookupButton(type), false));
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return alert.showAndWait().map(values::get);
    }

    /** "All files" must be {@code *.*} on macOS, but with GTK that hides names without a dot. GTK also matches case. */
    static List<ExtensionFilter> openFilters(OperatingSystem system) {
        List<String> patterns = Stream.of("rle", "cells", "lif", "life", "mc", "mcl", "gz", "txt", "csv", "json")
                .flatMap(ending -> system == OperatingSystem.LINUX
                        ? Stream.of(ending, ending.toUpperCase(Locale.ROOT))
                        : Stream.of(ending))
                .map(ending -> "*." + ending)
                .toList();
        return List.of(
                new ExtensionFilter("Patterns", patterns),
                new ExtensionFilter("All files", system == OperatingSystem.LINUX ? "*" : "*.*"));
    }

    /**
     * Completes the name that a save chooser returned. GTK adds no ending, and keeps the suggested one when another type
     * is chosen. macOS shortens an ending such as {@code .rle.gz} to {@code .gz}. Any other known ending was typed by the
     * user, and is kept.
     */
    static String withEnding(String name, List<FileType> types, FileType chosen) {
        boolean gzip = hasEnding(name, GZIP);
        String plain = withoutEnding(name, GZIP);
        String suggested = "." + types.get(0).extension();
        String ending = "." + chosen.extension();
        String plainEnding = withoutEnding(ending, GZIP);
        String stem = withoutEnding(plain, suggested);
        if (hasEnding(plain, plainEnding)) {
            return gzip || !hasEnding(ending, GZIP) ? name : name + GZIP;
        }
        if (types.stream().anyMatch(type -> hasEnding(stem, "." + type.extension()))) {
            return stem + (gzip ? GZIP : "");
        }
        return stem + (gzip ? plainEnding + GZIP : ending);
    }

    private static boolean hasEnding(String name, String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private static String withoutEnding(String name, String ending) {
        return hasEnding(name, ending) ? name.substring(0, name.length() - ending.length()) : name;
    }

    private boolean mayWrite(Path file) {
        return !Files.exists(file)
                || confirm("Replace " + file.getFileName() + "?", "A file of that name already exists.", "Replace");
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
