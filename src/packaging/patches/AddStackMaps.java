import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/**
 * Copies a JAR and converts its Java 5 class files to Java 6 by adding stack maps. JDK 25's AOT cache omits classes
 * without stack maps, and picocli and ASM are compiled for Java 5. Run it on JDK 25, with the JAR on the class path.
 */
final class AddStackMaps {

    private static final ClassFileVersion JAVA_6 = ClassFileVersion.of(ClassFile.JAVA_6_VERSION, 0);

    private static final ClassFile CLASS_FILES = ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                    ClassHierarchyResolver.ofClassLoading(ClassLoader.getSystemClassLoader())));

    private static final ClassTransform UPGRADE = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
            .andThen((type, part) -> type.with(part instanceof ClassFileVersion ? JAVA_6 : part));

    private AddStackMaps() {}

    /** The arguments are the JAR and the path of the copy. */
    public static void main(String[] args) throws IOException {
        Path copy = Files.copy(Path.of(args[0]), Path.of(args[1]), StandardCopyOption.REPLACE_EXISTING);
        try (FileSystem jar = FileSystems.newFileSystem(copy);
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassModel type = CLASS_FILES.parse(file);
                if (type.majorVersion() < JAVA_6.majorVersion()) {
                    Files.write(file, CLASS_FILES.transformClass(type, UPGRADE));
                }
            }
        }
    }
}
