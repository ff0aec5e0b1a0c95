import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import jdk.tools.jlink.internal.PluginRepository;
import jdk.tools.jlink.plugin.Plugin;
import jdk.tools.jlink.plugin.ResourcePool;
import jdk.tools.jlink.plugin.ResourcePoolBuilder;
import jdk.tools.jlink.plugin.ResourcePoolEntry;

/**
 * Links Life and the modules it needs into one Java runtime, with its flags built in, and trains the start-up caches.
 * The build runs this file as a script, with the module path, the folder to make and a scratch one.
 */
final class LinkRuntime {

    private static final boolean HAS_AOT_CACHE = Runtime.version().feature() >= 25;
    private static final int MINUTES_FOR_A_STEP = 3;
    private static final Path SOURCES = Path.of("src/packaging").toAbsolutePath();

    private final Path runtime;
    private final Path scratch;

    private LinkRuntime(Path runtime, Path scratch) {
        this.runtime = runtime.toAbsolutePath();
        this.scratch = scratch.toAbsolutePath();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        LinkRuntime linker = new LinkRuntime(Path.of(args[1]), Files.createDirectories(Path.of(args[2])));
        linker.link(HAS_AOT_CACHE ? linker.withCacheablePicocli(args[0]) : args[0]);
        linker.train("commands", "commands", List.of());
        linker.trainWindow();
    }

    private String withCacheablePicocli(String modulePath) throws IOException, InterruptedException {
        String jar = Stream.of(modulePath.split(File.pathSeparator))
                .filter(entry -> Path.of(entry).getFileName().toString().startsWith("picocli-"))
                .findFirst()
                .orElseThrow();
        String copy = scratch.resolve("picocli.jar").toString();
        String script = SOURCES.resolve("AddStackMaps.java").toString();
        run(List.of(java(Path.of(System.getProperty("java.home"))), "--class-path", jar, script, jar, copy));
        return modulePath.replace(jar, copy);
    }

    /** Flags that are built in rank below JAVA_TOOL_OPTIONS, so the user has the last word. */
    private void link(String modulePath) throws IOException {
        List<String> flags = Files.readAllLines(SOURCES.resolve("jvm.options")).stream()
                .filter(line -> line.startsWith("-"))
                .toList();
        PluginRepository.registerPlugin(new QuickStart());
        int status = ToolProvider.findFirst("jlink")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "--module-path=" + modulePath,
                        "--add-modules=life",
                        "--add-options=" + String.join(" ", flags),
                        "--no-header-files",
                        "--no-man-pages",
                        "--output=" + runtime);
        if (status != 0) {
            throw new IOException("jlink failed");
        }
    }

    /** The real window, on a display that nobody sees, makes the better cache. Its classes alone make a fair one. */
    private void trainWindow() throws IOException, InterruptedException {
        try {
            train("window", "window", List.of("xvfb-run", "--auto-servernum"));
        } catch (IOException noDisplay) {
            System.out.println("The window could not be rehearsed under xvfb-run, so it will start a little slower.");
            train("window", "window-classes", List.of());
        }
    }

    /** Records a rehearsal: in an AOT cache from JDK 25 on, and before that in a class-data archive. */
    private void train(String name, String rehearsal, List<String> wrapper) throws IOException, InterruptedException {
        Path cache = runtime.resolve("lib").resolve(name);
        Path record = scratch.resolve(name + ".record");
        if (HAS_AOT_CACHE) {
            String configuration = "-XX:AOTConfiguration=" + record;
            rehearse(wrapper, rehearsal, "-XX:AOTMode=record", configuration);
            rehearse(List.of(), rehearsal, "-XX:AOTMode=create", configuration, "-XX:AOTCache=" + cache + ".aot");
        } else {
            String archive = "-XX:SharedArchiveFile=" + cache + ".jsa";
            rehearse(wrapper, rehearsal, "-XX:DumpLoadedClassList=" + record);
            rehearse(List.of(), rehearsal, "-Xshare:dump", "-XX:SharedClassListFile=" + record, archive);
        }
    }

    private void rehearse(List<String> wrapper, String rehearsal, String... flags)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(java(runtime));
        command.add(rehearsal.equals("commands") ? "-XX:+UseSerialGC" : "-XX:+UseG1GC");
        command.addAll(List.of(flags));
        command.addAll(List.of("-Duser.home=" + scratch, "--module", "life/life.AotTrainingRun", rehearsal));
        run(command);
    }

    /** Runs in the scratch folder, away from the builder's own settings. What it prints is shown only if it fails. */
    private void run(List<String> command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(scratch, "step", ".log");
        ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
        builder.environment()
                .keySet()
                .removeIf(name ->
                        name.startsWith("XDG_") || name.endsWith("JAVA_OPTIONS") || name.equals("JAVA_TOOL_OPTIONS"));
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        if (!process.waitFor(MINUTES_FOR_A_STEP, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        if (process.waitFor() != 0) {
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
    }

    private static String java(Path home) {
        return home.resolve("bin/java").toString();
    }

    /**
     * Two changes for which jlink has no option.
     *
     * <p>The vector module loses its mark as an incubator. With the mark, Java prints a warning at every start, and
     * will keep neither the module graph nor linked classes in a cache. The mark warns that the API may change in
     * another JDK, which cannot happen to an app that carries its own.
     *
     * <p>JavaFX's Linux libraries move from the module image to the runtime's lib folder. From the image they would be
     * unpacked into the user's home folder, and checked against their copies at every start.
     */
    private static final class QuickStart implements Plugin {

        /** Filters come first, and so before the step that copies the modules' descriptions into code. */
        @Override
        public Category getType() {
            return Category.FILTER;
        }

        @Override
        public Set<State> getState() {
            return Set.of(State.AUTO_ENABLED, State.FUNCTIONAL);
        }

        @Override
        public ResourcePool transform(ResourcePool in, ResourcePoolBuilder out) {
            in.transformAndCopy(QuickStart::changed, out);
            return out.build();
        }

        private static ResourcePoolEntry changed(ResourcePoolEntry entry) {
            if (entry.path().equals("/jdk.incubator.vector/module-info.class")) {
                return withoutIncubatorMark(entry);
            }
            if (entry.path().matches("/javafx\\.graphics/lib\\w+\\.so")) {
                String path = entry.path().replace("/lib", "/lib/lib");
                return ResourcePoolEntry.create(path, ResourcePoolEntry.Type.NATIVE_LIB, entry.contentBytes());
            }
            return entry;
        }

        /** The mark is a class-file attribute. Under a name of the same length that Java does not know, it is skipped. */
        private static ResourcePoolEntry withoutIncubatorMark(ResourcePoolEntry moduleInfo) {
            String bytes = new String(moduleInfo.contentBytes(), StandardCharsets.ISO_8859_1);
            String renamed = bytes.replace("ModuleResolution", "UnusedResolution");
            return moduleInfo.copyWithContent(renamed.getBytes(StandardCharsets.ISO_8859_1));
        }
    }
}
