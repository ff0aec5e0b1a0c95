package life.text;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The program's version, which the build records in the module descriptor. */
public final class Version {

    private Version() {}

    /** The name and version, such as "Life 1.0.0", or "Life (unpackaged)" when run from the class path. */
    public static String text() {
        return "Life "
                + Optional.ofNullable(Version.class.getModule().getDescriptor())
                        .flatMap(ModuleDescriptor::rawVersion)
                        .orElse("(unpackaged)");
    }
}
