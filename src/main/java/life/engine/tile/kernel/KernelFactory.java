package life.engine.tile.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class in this package that implements an interface whose one abstract method is {@code step}. */
final class KernelFactory {

    /** The last class-file version that needs no stack map frames. */
    private static final int VERSION = Opcodes.V1_5;

    private static final List<Bytecode> CONSTRUCTOR = List.of(
            Bytecode.local(Opcodes.ALOAD, 0),
            Bytecode.call(Opcodes.INVOKESPECIAL, Object.class, "<init>", void.class),
            Bytecode.of(Opcodes.RETURN));

    private KernelFactory() {}

    /** An instance of a new class whose method is the emitter's. The class is unloaded when it is no longer used. */
    static <T> T instantiate(Class<T> kernel, Emitter emitter) {
        String name = emitter.getClass().getName().replace("Emitter", kernel.getSimpleName());
        Method step = Stream.of(kernel.getMethods())
                .filter(method -> method.getName().equals("step"))
                .findAny()
                .orElseThrow();
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String[] interfaces = {Type.getInternalName(kernel)};
        type.visit(VERSION, Opcodes.ACC_PUBLIC, name.replace('.', '/'), null, "java/lang/Object", interfaces);
        addMethod(type, "<init>", "()V", CONSTRUCTOR);
        addMethod(type, step.getName(), Type.getMethodDescriptor(step), emitter.method());
        type.visitEnd();
        try {
            Class<?> loaded = MethodHandles.lookup()
                    .defineHiddenClass(type.toByteArray(), true)
                    .lookupClass();
            return kernel.cast(loaded.getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name + " cannot be loaded", e);
        }
    }

    private static void addMethod(ClassWriter type, String name, String descriptor, List<Bytecode> body) {
        MethodVisitor method = type.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null);
        method.visitCode();
        body.forEach(statement -> statement.writeTo(method));
        method.visitMaxs(0, 0);
        method.visitEnd();
    }
}
