import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
        linker.train("commands");
        linker.train("window");
    }

    private String withCacheablePicocli(String modulePath) throws IOException, InterruptedException {
        String jar = Stream.of(modulePath.split(File.pathSeparator))
                .filter(entry -> Path.of(entry).getFileName().toString().startsWith("picocli-"))
                .findFirst()
                .orElseThrow();
        String copy = scratch.resolve("picocli.jar").toString();
        String script = SOURCES.resolve("AddStackMaps.java").toString();
        java(Path.of(System.getProperty("java.home")), List.of("--class-path", jar, script, jar, copy));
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

    /** Records a rehearsal: in an AOT cache from JDK 25 on, and before that in a class-data archive. */
    private void train(String part) throws IOException, InterruptedException {
        Path cache = runtime.resolve("lib").resolve(part);
        Path record = scratch.resolve(part + ".record");
        if (HAS_AOT_CACHE) {
            String configuration = "-XX:AOTConfiguration=" + record;
            rehearse(part, "-XX:AOTMode=record", configuration);
            rehearse(part, "-XX:AOTMode=create", configuration, "-XX:AOTCache=" + cache + ".aot");
        } else {
            String archive = "-XX:SharedArchiveFile=" + cache + ".jsa";
            rehearse(part, "-XX:DumpLoadedClassList=" + record);
            rehearse(part, "-Xshare:dump", "-XX:SharedClassListFile=" + record, archive);
        }
    }

    private void rehearse(String part, String... flags) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(flags));
        arguments.addAll(List.of("--module", "life/life.Rehearsal", part));
        java(runtime, arguments);
    }

    /** Runs Java in the scratch folder. What it prints is shown only if it fails. */
    private void java(Path home, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, home.resolve("bin/java").toString());
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(scratch.toFile()).redirectErrorStream(true);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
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
