package life.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import life.io.Folders;
import org.apache.commons.io.FileUtils;

/** The Python files that scripts need: the user's own scripts, the examples, and Life's modules. */
public final class ScriptFolders {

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

    private ScriptFolders() {}

    /** The scripts in the user's folder, in the order of their names. If it is missing, it is made, with the examples in it. */
    public static List<Path> listScripts(Path scripts) throws IOException {
        if (Files.notExists(scripts)) {
            unpack("examples/", EXAMPLES, scripts);
        }
        return Folders.list(scripts, "*.py");
    }

    /** The file of this name or, if there is none, the user's script of this name. */
    public static Path find(String name, Path scripts) throws IOException {
        Path file = Path.of(name);
        return Files.exists(file)
                ? file
                : listScripts(scripts).stream()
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
