package life.engine.tile.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a class in this package that implements the one abstract method of an interface. */
final class HiddenClass {

    /** The last class-file version that needs no stack map frames. */
    private static final int VERSION = Opcodes.V1_5;

    private static final List<Bytecode> CONSTRUCTOR = List.of(
            Bytecode.local(Opcodes.ALOAD, 0),
            Bytecode.call(Opcodes.INVOKESPECIAL, Object.class, "<init>", void.class),
            Bytecode.of(Opcodes.RETURN));

    private HiddenClass() {}

    /** An instance of a new class whose method is the emitter's. The class is unloaded when it is no longer used. */
    static <T> T instantiate(Class<T> kernel, Emitter emitter) {
        String name = emitter.getClass().getName().replace("Emitter", kernel.getSimpleName());
        try {
            for (Method method : kernel.getMethods()) {
                if (Modifier.isAbstract(method.getModifiers())) {
                    return kernel.cast(instantiate(name, method, emitter.method()));
                }
            }
            throw new NoSuchMethodException("no abstract method");
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name + " cannot be loaded", e);
        }
    }

    private static Object instantiate(String name, Method implemented, List<Bytecode> body)
            throws ReflectiveOperationException {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String[] interfaces = {Type.getInternalName(implemented.getDeclaringClass())};
        type.visit(
                VERSION,
                Opcodes.ACC_PUBLIC,
                name.replace('.', '/'),
                null,
                Type.getInternalName(Object.class),
                interfaces);
        addMethod(type, "<init>", "()V", CONSTRUCTOR);
        addMethod(type, implemented.getName(), Type.getMethodDescriptor(implemented), body);
        type.visitEnd();
        return MethodHandles.lookup()
                .defineHiddenClass(type.toByteArray(), true)
                .lookupClass()
                .getConstructor()
                .newInstance();
    }

    private static void addMethod(ClassWriter type, String name, String descriptor, List<Bytecode> body) {
        MethodVisitor method = type.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null);
        method.visitCode();
        body.forEach(statement -> statement.writeTo(method));
        method.visitMaxs(0, 0);
        method.visitEnd();
    }
}
