package life.engine.tile.kernel;

import java.util.Arrays;

/** An immutable run of JVM instructions. As an expression it leaves its value on the stack, so expressions nest. */
final class Code {

    static final Code NOTHING = new Code(new byte[0]);

    /** The instructions that kernels use, with their numbers from the JVM specification. */
    enum Op {
        SIPUSH(0x11),
        ILOAD(0x15),
        LLOAD(0x16),
        ALOAD(0x19),
        LALOAD(0x2f),
        ISTORE(0x36),
        LSTORE(0x37),
        ASTORE(0x3a),
        LASTORE(0x50),
        IADD(0x60),
        LSHL(0x79),
        LUSHR(0x7d),
        LAND(0x7f),
        LOR(0x81),
        LXOR(0x83),
        I2L(0x85),
        IFNE(0x9a),
        IF_ICMPLE(0xa4),
        LRETURN(0xad),
        RETURN(0xb1),
        GETSTATIC(0xb2),
        INVOKEVIRTUAL(0xb6),
        INVOKESPECIAL(0xb7),
        INVOKESTATIC(0xb8),
        ARRAYLENGTH(0xbe),
        WIDE(0xc4);

        private final int number;

        Op(int number) {
            this.number = number;
        }
    }

    private final byte[] bytes;

    private Code(byte[] bytes) {
        this.bytes = bytes;
    }

    /** An instruction with no operand. */
    static Code of(Op op) {
        return new Code(new byte[] {(byte) op.number});
    }

    /** An instruction with an operand of two bytes. */
    static Code of(Op op, int operand) {
        return new Code(new byte[] {(byte) op.number, (byte) (operand >> 8), (byte) operand});
    }

    /** A load or a store of a local variable. */
    static Code local(Op op, int slot) {
        return slot <= 0xff
                ? new Code(new byte[] {(byte) op.number, (byte) slot})
                : of(Op.WIDE).then(of(op, slot));
    }

    /** A small {@code int}. */
    static Code integer(int value) {
        return of(Op.SIPUSH, value);
    }

    /** A small {@code long}. */
    static Code longInteger(int value) {
        return integer(value).then(of(Op.I2L));
    }

    Code then(Code... others) {
        byte[] joined = bytes;
        for (Code other : others) {
            joined = Arrays.copyOf(joined, joined.length + other.length());
            System.arraycopy(other.bytes, 0, joined, joined.length - other.length(), other.length());
        }
        return new Code(joined);
    }

    int length() {
        return bytes.length;
    }

    byte[] toBytes() {
        return bytes.clone();
    }
}
