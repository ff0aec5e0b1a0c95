package life.engine.tile.kernel;

import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import life.engine.tile.kernel.Code.Op;

/** The least that makes a class: a constant pool, a constructor and the one abstract method of an interface. */
final class ClassFile {

    private static final int MAGIC = 0xCAFEBABE;

    /** The last version whose loops need no stack maps. */
    private static final int VERSION = 49;

    private static final int PUBLIC = 1;
    private static final int MAX_STACK = 64;

    private static final byte TEXT = 1;
    private static final byte CLASS = 7;
    private static final byte FIELD = 9;
    private static final byte METHOD = 10;
    private static final byte NAME_AND_TYPE = 12;

    private final Map<ByteBuffer, Integer> indices = new HashMap<>();
    private final ByteArrayOutputStream pool = new ByteArrayOutputStream();

    /** Reads a static field. */
    Code field(Class<?> owner, String name, Class<?> type) {
        return Code.of(Op.GETSTATIC, member(FIELD, owner, name, type.descriptorString()));
    }

    /** Calls a method. */
    Code call(Op invoke, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        return Code.of(invoke, member(METHOD, owner, name, descriptor(result, parameters)));
    }

    /** An instance of a new hidden class in this package, which is unloaded when it is no longer used. */
    Object instantiate(String name, Method implemented, Code body, int locals) throws ReflectiveOperationException {
        byte[] definition = definition(name, implemented, body, locals);
        ByteBuffer file = ByteBuffer.allocate(10 + pool.size() + definition.length)
                .putInt(MAGIC)
                .put(shorts(0, VERSION, indices.size() + 1))
                .put(pool.toByteArray())
                .put(definition);
        return MethodHandles.lookup()
                .defineHiddenClass(file.array(), true)
                .lookupClass()
                .getConstructor()
                .newInstance();
    }

    /** All that follows the pool: the class and its parent, one interface, no fields, two methods, no attributes. */
    private byte[] definition(String name, Method implemented, Code body, int locals) {
        Code constructor = Code.local(Op.ALOAD, 0)
                .then(call(Op.INVOKESPECIAL, Object.class, "<init>", void.class), Code.of(Op.RETURN));
        String signature = descriptor(implemented.getReturnType(), implemented.getParameterTypes());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(shorts(PUBLIC, type(name), type(Object.class.getName())));
        out.writeBytes(shorts(1, type(implemented.getDeclaringClass().getName()), 0, 2));
        out.writeBytes(method("<init>", descriptor(void.class), constructor, 1));
        out.writeBytes(method(implemented.getName(), signature, body, locals));
        out.writeBytes(shorts(0));
        return out.toByteArray();
    }

    /** A method whose one attribute is its code, which has no exception handlers and no attributes. */
    private byte[] method(String name, String descriptor, Code code, int locals) {
        int attributeLength = 12 + code.length();
        return ByteBuffer.allocate(14 + attributeLength)
                .put(shorts(PUBLIC, text(name), text(descriptor), 1, text("Code")))
                .putInt(attributeLength)
                .put(shorts(MAX_STACK, locals))
                .putInt(code.length())
                .put(code.toBytes())
                .put(shorts(0, 0))
                .array();
    }

    private int member(byte tag, Class<?> owner, String name, String descriptor) {
        int nameAndType = constant(NAME_AND_TYPE, shorts(text(name), text(descriptor)));
        return constant(tag, shorts(type(owner.getName()), nameAndType));
    }

    private int type(String name) {
        return constant(CLASS, shorts(text(name.replace('.', '/'))));
    }

    private int text(String ascii) {
        return constant(
                TEXT,
                ByteBuffer.allocate(2 + ascii.length())
                        .put(shorts(ascii.length()))
                        .put(ascii.getBytes(StandardCharsets.US_ASCII))
                        .array());
    }

    /** The index of a constant in the pool, to which it is added if it is new. */
    private int constant(byte tag, byte[] content) {
        ByteBuffer entry =
                ByteBuffer.allocate(1 + content.length).put(tag).put(content).flip();
        if (indices.putIfAbsent(entry, indices.size() + 1) == null) {
            pool.writeBytes(entry.array());
        }
        return indices.getOrDefault(entry, 0);
    }

    private static String descriptor(Class<?> result, Class<?>... parameters) {
        return MethodType.methodType(result, parameters).toMethodDescriptorString();
    }

    private static byte[] shorts(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * values.length);
        for (int value : values) {
            bytes.putShort((short) value);
        }
        return bytes.array();
    }
}
