package life.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import life.io.OperatingSystem;
import life.ui.common.Dialogs;
import life.ui.common.Dialogs.FileType;
import life.ui.common.Option;
import org.jspecify.annotations.Nullable;

/** The platform's file choosers, and alerts. Paths are checked in the background, because a network drive may be slow. */
record SystemDialogs(Window owner, Executor background) implements Dialogs {

    private static final String GZIP = ".gz";

    @Override
    public CompletableFuture<List<Path>> chooseFilesToOpen(Path folder) {
        return chooser("Open a pattern", folder).thenApply(chooser -> {
            chooser.getExtensionFilters().setAll(openFilters(OperatingSystem.current()));
            List<File> files =
                    Optional.ofNullable(chooser.showOpenMultipleDialog(owner)).orElseThrow(CancellationException::new);
            return files.stream().map(File::toPath).toList();
        });
    }

    @Override
    public CompletableFuture<Path> chooseFileToOpen(String title, Path folder, List<FileType> types) {
        return chooser(title, folder).thenApply(chooser -> {
            addFilters(types, chooser);
            return chosen(chooser.showOpenDialog(owner));
        });
    }

    @Override
    public CompletableFuture<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return CompletableFuture.supplyAsync(() -> chosen(chooser.showDialog(owner)), Platform::runLater);
    }

    @Override
    public CompletableFuture<Path> chooseFileToSave(String title, Path suggestion, List<FileType> types) {
        return chooser(title, suggestion.toAbsolutePath().resolveSibling("")).thenCompose(chooser -> {
            List<ExtensionFilter> filters = addFilters(types, chooser);
            chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
            Path path = chosen(chooser.showSaveDialog(owner));
            if (types.isEmpty()) {
                return CompletableFuture.completedFuture(path);
            }
            FileType type = types.get(Math.max(0, filters.indexOf(chooser.getSelectedExtensionFilter())));
            Path completed = path.resolveSibling(withEnding(String.valueOf(path.getFileName()), types, type));
            // The chooser has asked about replacing only the file whose name it returned.
            return completed.equals(path) ? CompletableFuture.completedFuture(path) : confirmWriting(completed);
        });
    }

    @Override
    public <T> Optional<T> ask(String question, String detail, List<Option<T>> answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail, ButtonType.CANCEL);
        // The same order on every system: Cancel stands apart on the left, and the default answer is last.
        ((ButtonBar) alert.getDialogPane().lookup(".button-bar")).setButtonOrder("C+UO");
        alert.initOwner(owner);
        alert.setTitle("Life");
        alert.setHeaderText(question);
        Map<ButtonType, T> values = new HashMap<>();
        for (Option<T> answer : answers) {
            ButtonType button =
                    new ButtonType(answer.title(), values.isEmpty() ? ButtonData.OK_DONE : ButtonData.OTHER);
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
        List<String> patterns = Stream.of(
                        "rle", "cells", "lif", "life", "mc", "mcl", "gz", "zip", "txt", "csv", "json", "rule", "table",
                        "tree", "png", "gif", "bmp")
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

    private static List<ExtensionFilter> addFilters(List<FileType> types, FileChooser chooser) {
        List<ExtensionFilter> filters = chooser.getExtensionFilters();
        types.forEach(type -> filters.add(new ExtensionFilter(type.title(), "*." + type.extension())));
        return filters;
    }

    private static boolean hasEnding(String name, String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private static String withoutEnding(String name, String ending) {
        return hasEnding(name, ending) ? name.substring(0, name.length() - ending.length()) : name;
    }

    private CompletableFuture<Path> confirmWriting(Path file) {
        return check(() -> Files.exists(file)).thenApply(exists -> {
            String question = "Replace " + file.getFileName() + "?";
            if (exists && !confirm(question, "A file of that name already exists.", "Replace")) {
                throw new CancellationException();
            }
            return file;
        });
    }

    private CompletableFuture<FileChooser> chooser(String title, Path folder) {
        return check(() -> Files.isDirectory(folder)).thenApply(exists -> {
            FileChooser chooser = new FileChooser();
            chooser.setTitle(title);
            chooser.setInitialDirectory(exists ? folder.toFile() : null);
            return chooser;
        });
    }

    /** Runs a check in the background, and completes on the JavaFX thread. */
    private CompletableFuture<Boolean> check(Supplier<Boolean> condition) {
        return CompletableFuture.supplyAsync(condition, background)
                .whenCompleteAsync((result, failure) -> {}, Platform::runLater);
    }

    private static Path chosen(@Nullable File file) {
        return Optional.ofNullable(file).orElseThrow(CancellationException::new).toPath();
    }
}
