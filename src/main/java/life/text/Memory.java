package life.text;

/** The message for running out of memory. */
public final class Memory {

    private static final long MEGABYTE = 1 << 20;
    private static final long GIGABYTE = 1 << 30;

    private Memory() {}

    /** Gives this process's heap limit, and says how to raise it. */
    public static String exhausted() {
        return exhausted(Runtime.getRuntime().maxMemory());
    }

    static String exhausted(long limit) {
        long gigabytes = Math.max(8, 2 * (limit / GIGABYTE + 1));
        return "out of memory: the limit is " + Counts.grouped(limit / MEGABYTE)
                + " MB; to raise it, set JAVA_TOOL_OPTIONS=-Xmx" + gigabytes + "g";
    }
}
