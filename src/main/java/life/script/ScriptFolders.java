package life.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import life.io.Folders;
import life.store.AppDirectories;
import org.apache.commons.io.FileUtils;

/**
 * The user's folders that scripts use. None of them need exist.
 *
 * @param scripts holds the user's own scripts
 * @param rules holds their rule files
 * @param patterns holds their patterns
 */
public record ScriptFolders(Path scripts, Path rules, Path patterns) {

    static final List<String> EXAMPLES =
            List.of("glider-collisions.py", "long-lived-soups.py", "stamp.py", "gun-meets-eater.py");

    static final List<String> MODULES = List.of(
            "life.py",
            "run_script.py",
            "golly/__init__.py",
            "golly/_cells.py",
            "golly/_control.py",
            "golly/_files.py",
            "golly/_host.py",
            "golly/_layers.py",
            "golly/_lists.py",
            "golly/_selection.py",
            "golly/_user.py",
            "golly/_view.py");

    public static ScriptFolders of(AppDirectories directories) {
        return new ScriptFolders(directories.scripts(), directories.rules(), directories.patterns());
    }

    /** The user's scripts, in the order of their names. If their folder is missing, it is made, with the examples in it. */
    public List<Path> listScripts() throws IOException {
        if (Files.notExists(scripts)) {
            unpack("examples/", EXAMPLES, scripts);
        }
        return Folders.list(scripts, "*.py");
    }

    /** The file of this name or, if there is none, the user's script of this name. */
    public Path find(String name) throws IOException {
        Path file = Path.of(name);
        return Files.exists(file)
                ? file
                : listScripts().stream()
                        .filter(script -> script.endsWith(file))
                        .findFirst()
                        .orElse(file);
    }

    /** Python cannot import from the application's image, so its modules are copied to a folder. */
    static void unpackModules(Path folder) throws IOException {
        unpack("python/", MODULES, folder);
    }

    private static void unpack(String resourceFolder, List<String> names, Path folder) throws IOException {
        for (String name : names) {
            try (InputStream resource = ScriptFolders.class.getResourceAsStream(resourceFolder + name)) {
                FileUtils.copyToFile(resource, folder.resolve(name).toFile());
            }
        }
    }
}
