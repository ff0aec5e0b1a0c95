import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Links Life and the modules that it needs into one Java runtime, and creates the start-up caches. Maven runs this file
 * as a script. The arguments are the module path, the runtime folder to create, and a folder for temporary files.
 *
 * <p>The scripts in the patches folder make the app start faster. If one fails, the runtime is built without it.
 */
final class LinkRuntime {

    private static final boolean HAS_AOT_CACHE = Runtime.version().feature() >= 25;
    private static final int TIMEOUT_MINUTES = 3;
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Path PATCHES = Path.of("src/packaging/patches").toAbsolutePath();
    private static final Path JVM_OPTIONS = Path.of("src/packaging/jvm.options");
    private static final Path NOTICES = Path.of("src/main/resources/life/ui/notices.txt");

    /**
     * By default an AOT cache includes machine code for the processor that created it. The JVM loads that code on any
     * processor, and crashes on one that lacks its instructions.
     */
    private static final List<String> NO_MACHINE_CODE =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-XX:-AOTStubCaching");

    private final Path runtime;
    private final Path temporary;

    private LinkRuntime(Path runtime, Path temporary) {
        this.runtime = runtime.toAbsolutePath();
        this.temporary = temporary.toAbsolutePath();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        String modulePath = args[0];
        LinkRuntime linker = new LinkRuntime(Path.of(args[1]), Files.createDirectories(Path.of(args[2])));
        linker.link(HAS_AOT_CACHE ? linker.withStackMaps(modulePath) : modulePath);
        linker.copyJavaFxLibraries(modulePath);
        Files.copy(NOTICES, linker.runtime.resolve("legal/notices.txt"));
        linker.createCache("commands", "-XX:+UseSerialGC", List.of(), "commands");
        linker.createWindowCache();
    }

    /** Replaces the JARs that are compiled for Java 5 with copies that the AOT cache accepts. */
    private String withStackMaps(String modulePath) throws InterruptedException {
        String patched = modulePath;
        for (Path jar : findJars(modulePath, "(picocli|asm)-.*")) {
            String original = jar.toString();
            String copy = temporary.resolve(jar.getFileName()).toString();
            if (tryPatch("AddStackMaps.java", List.of("--class-path", original), List.of(original, copy))) {
                patched = patched.replace(original, copy);
            }
        }
        return patched;
    }

    /**
     * The JVM flags are built into the runtime, where any flags that the user gives override them. The JDK's Linux
     * libraries for sound and splash screens are left out, because Life uses neither and they need further packages.
     */
    private void link(String modulePath) throws IOException, InterruptedException {
        List<String> flags = Files.readAllLines(JVM_OPTIONS).stream()
                .filter(line -> line.startsWith("-"))
                .toList();
        String addOptionalModules = flags.stream()
                .filter(flag -> flag.startsWith("--add-modules="))
                .findFirst()
                .orElseThrow();
        List<String> options = List.of(
                "--module-path=" + modulePath,
                addOptionalModules + ",life",
                "--add-options=" + String.join(" ", flags),
                "--exclude-resources=/javafx.graphics/lib*.so",
                "--exclude-files=**/libjsound.so,**/libsplashscreen.so",
                "--no-header-files",
                "--no-man-pages",
                "--output=" + runtime);
        List<String> jlinkInternals = List.of(
                "--add-modules=jdk.jlink",
                "--add-exports=jdk.jlink/jdk.tools.jlink.internal=ALL-UNNAMED",
                "--add-exports=jdk.jlink/jdk.tools.jlink.plugin=ALL-UNNAMED");
        if (!tryPatch("JlinkWithoutIncubatorFlag.java", jlinkInternals, options)) {
            run(List.of(tool(JDK, "jlink")), options);
        }
    }

    private boolean tryPatch(String script, List<String> javaOptions, List<String> arguments)
            throws InterruptedException {
        try {
            run(
                    List.of(tool(JDK, "java")),
                    javaOptions,
                    List.of(PATCHES.resolve(script).toString()),
                    arguments);
            return true;
        } catch (IOException e) {
            System.out.println("Building without the patch " + script + ", so the app will start more slowly.");
            System.out.println(e.getMessage());
            return false;
        }
    }

    /**
     * On Linux, puts JavaFX's native libraries in the runtime's lib folder. If they stayed in the module, JavaFX would
     * unpack them into the user's home folder and verify those copies at every start.
     */
    private void copyJavaFxLibraries(String modulePath) throws IOException {
        for (Path linuxJar : findJars(modulePath, "javafx-graphics-.*-linux.*")) {
            try (FileSystem jar = FileSystems.newFileSystem(linuxJar);
                    DirectoryStream<Path> libraries = Files.newDirectoryStream(jar.getPath("/"), "lib*.so")) {
                for (Path library : libraries) {
                    Files.copy(library, runtime.resolve("lib/" + library.getFileName()));
                }
            }
        }
    }

    /** Opens the window on a virtual display. If that fails, the training run only loads the window's classes. */
    private void createWindowCache() throws IOException, InterruptedException {
        try {
            createCache("window", "-XX:+UseG1GC", List.of("xvfb-run", "--auto-servernum"), "window");
        } catch (IOException e) {
            System.out.println("The window's training run failed under xvfb-run, so it will start more slowly.");
            System.out.println(e.getMessage());
            createCache("window", "-XX:+UseG1GC", List.of(), "window-classes");
        }
    }

    /** Records a training run, and turns the record into an AOT cache or, before JDK 25, a class-data archive. */
    private void createCache(String name, String collector, List<String> commandPrefix, String trainingRun)
            throws IOException, InterruptedException {
        Path cache = runtime.resolve("lib").resolve(name);
        Path record = temporary.resolve(name + ".record");
        List<String> java = List.of(tool(runtime, "java"), collector, "-Duser.home=" + temporary);
        List<String> main = List.of("--module", "life/life.AotTrainingRun", trainingRun);
        if (HAS_AOT_CACHE) {
            String configuration = "-XX:AOTConfiguration=" + record;
            String output = "-XX:AOTCache=" + cache + ".aot";
            run(commandPrefix, java, List.of("-XX:AOTMode=record", configuration), main);
            run(java, NO_MACHINE_CODE, List.of("-XX:AOTMode=create", configuration, output), main);
        } else {
            String output = "-XX:SharedArchiveFile=" + cache + ".jsa";
            run(commandPrefix, java, List.of("-XX:DumpLoadedClassList=" + record), main);
            run(java, List.of("-Xshare:dump", "-XX:SharedClassListFile=" + record, output), main);
        }
    }

    /**
     * Runs the command that the parts make up, in the temporary folder and without the user's settings folders or JVM
     * options. If it fails or times out, the exception holds its output.
     */
    @SafeVarargs
    private void run(List<String>... parts) throws IOException, InterruptedException {
        List<String> command = Stream.of(parts).flatMap(List::stream).toList();
        Path log = Files.createTempFile(temporary, "step", ".log");
        ProcessBuilder builder = new ProcessBuilder(command).directory(temporary.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("HOME|XDG_.*|.*APPDATA|.*JAVA_(TOOL_)?OPTIONS"));
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        if (process.waitFor() != 0) {
            String output = new String(Files.readAllBytes(log), Charset.defaultCharset());
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
    }

    private static List<Path> findJars(String modulePath, String nameRegex) {
        return Stream.of(modulePath.split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.getFileName().toString().matches(nameRegex))
                .toList();
    }

    private static String tool(Path javaHome, String name) {
        return javaHome.resolve("bin").resolve(name).toString();
    }
}
