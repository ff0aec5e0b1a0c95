package life;

import com.sun.tdk.signaturetest.Setup;
import com.sun.tdk.signaturetest.SignatureTest;
import com.sun.tdk.signaturetest.core.ClassDescriptionLoader;
import com.sun.tdk.signaturetest.loaders.BinaryClassDescrLoader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Describes the exported packages in a signature file, and compares them with such a file.
 * SigTest does both. It is called directly because its Maven plugin cannot be told to skip annotations, and version 2.6
 * misreads type annotations such as {@code @Nullable}: it omits all methods of a class that has one.
 */
final class ExportedApi {

    static final Path CLASSES = Path.of("target/classes");
    static final List<String> PACKAGES = List.of("life.core", "life.engine", "life.format");

    private static final String JAVA_RELEASE = "17";

    private ExportedApi() {}

    /** Writes the signature file. */
    static void describe(Path signatureFile) throws IOException {
        Setup setup = new Setup() {
            @Override
            protected ClassDescriptionLoader getClassDescrLoader() {
                return ignoringAnnotations(super.getClassDescrLoader());
            }
        };
        StringWriter report = new StringWriter();
        setup.run(arguments(signatureFile, "-ErrorAll"), new PrintWriter(report), null);
        if (!setup.isPassed()) {
            throw new IOException(report.toString());
        }
    }

    /**
     * SigTest's report, if a program written against the signature file would no longer link or compile. The first
     * comparison requires every binary signature unchanged, because the second alone accepts a narrower return type,
     * which breaks linking. The second finds new abstract methods, and changes to generics and checked exceptions.
     */
    static Optional<String> incompatibilitiesWith(Path signatureFile) {
        return compare(signatureFile, "-Mode", "bin", "-EnableSuperSet")
                .or(() -> compare(signatureFile, "-Mode", "src", "-Backward"));
    }

    private static Optional<String> compare(Path signatureFile, String... options) {
        SignatureTest comparison = new SignatureTest() {
            @Override
            protected ClassDescriptionLoader getClassDescrLoader() {
                return ignoringAnnotations(super.getClassDescrLoader());
            }
        };
        StringWriter report = new StringWriter();
        comparison.run(arguments(signatureFile, options), new PrintWriter(report), null);
        return comparison.isPassed() ? Optional.empty() : Optional.of(report.toString());
    }

    private static String[] arguments(Path signatureFile, String... options) {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-Static", "-FileName", signatureFile.toString()));
        arguments.addAll(List.of("-BootCP", JAVA_RELEASE, "-Classpath", CLASSES.toString()));
        for (String name : PACKAGES) {
            arguments.addAll(List.of("-PackageWithoutSubpackages", name));
        }
        return arguments.toArray(String[]::new);
    }

    private static ClassDescriptionLoader ignoringAnnotations(ClassDescriptionLoader loader) {
        ((BinaryClassDescrLoader) loader).setIgnoreAnnotations(true);
        return loader;
    }
}
