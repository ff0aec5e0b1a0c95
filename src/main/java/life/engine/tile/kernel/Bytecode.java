package life.engine.tile.kernel;

import java.lang.invoke.MethodType;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A run of JVM instructions. As an expression it leaves its value on the stack, so expressions nest. */
@FunctionalInterface
interface Bytecode {

    void writeTo(MethodVisitor method);

    /** An instruction with no operand. */
    static Bytecode of(int opcode) {
        return method -> method.visitInsn(opcode);
    }

    /** A load or a store of a local variable. */
    static Bytecode local(int opcode, int slot) {
        return method -> method.visitVarInsn(opcode, slot);
    }

    /** A small {@code int}. */
    static Bytecode integer(int value) {
        return method -> method.visitIntInsn(Opcodes.SIPUSH, value);
    }

    static Bytecode longInteger(long value) {
        return method -> method.visitLdcInsn(value);
    }

    /** Reads a static field. */
    static Bytecode field(Class<?> owner, String name, Class<?> type) {
        return method ->
                method.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(owner), name, type.descriptorString());
    }

    static Bytecode call(int opcode, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        String descriptor = MethodType.methodType(result, parameters).toMethodDescriptorString();
        return method -> method.visitMethodInsn(opcode, Type.getInternalName(owner), name, descriptor, false);
    }

    static Bytecode mark(Label label) {
        return method -> method.visitLabel(label);
    }

    static Bytecode jump(int opcode, Label target) {
        return method -> method.visitJumpInsn(opcode, target);
    }

    default Bytecode then(Bytecode... others) {
        return method -> {
            writeTo(method);
            for (Bytecode other : others) {
                other.writeTo(method);
            }
        };
    }
}
