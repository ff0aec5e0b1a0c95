import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.spi.ToolProvider;
import jdk.tools.jlink.internal.PluginRepository;
import jdk.tools.jlink.plugin.Plugin;
import jdk.tools.jlink.plugin.ResourcePool;
import jdk.tools.jlink.plugin.ResourcePoolBuilder;
import jdk.tools.jlink.plugin.ResourcePoolEntry;

/**
 * Runs jlink with a plug-in that removes the "incubating" flag from the module jdk.incubator.vector. With the flag,
 * Java prints a warning at every start, and caches neither the module graph nor linked classes. The flag warns that the
 * API may change in another JDK, which does not affect an app that includes its own runtime.
 *
 * <p>jlink has no option for this, and its plug-in interface is internal. If a JDK changes that interface, this file
 * fails to compile and LinkRuntime runs the ordinary jlink instead.
 */
final class JlinkWithoutIncubatorFlag implements Plugin {

    /** The arguments are jlink's. */
    public static void main(String[] args) {
        PluginRepository.registerPlugin(new JlinkWithoutIncubatorFlag());
        System.exit(ToolProvider.findFirst("jlink").orElseThrow().run(System.out, System.err, args));
    }

    /** Filters run first, before the plug-in that compiles the module descriptors into a class. */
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
        in.transformAndCopy(
                entry -> entry.path().equals("/jdk.incubator.vector/module-info.class") ? withoutFlag(entry) : entry,
                out);
        return out.build();
    }

    /**
     * The flag is in the class-file attribute ModuleResolution. Java ignores unknown attributes, so it is enough to give
     * the attribute another name of the same length.
     */
    private static ResourcePoolEntry withoutFlag(ResourcePoolEntry moduleInfo) {
        String bytes = new String(moduleInfo.contentBytes(), StandardCharsets.ISO_8859_1);
        String renamed = bytes.replace("ModuleResolution", "UnusedResolution");
        return moduleInfo.copyWithContent(renamed.getBytes(StandardCharsets.ISO_8859_1));
    }
}
