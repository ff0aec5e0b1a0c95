package life.format;

import org.jspecify.annotations.Nullable;

/** The formats that can be read. */
enum InputFormat {
    RLE(Format.RLE, null),
    MACROCELL(Format.MACROCELL, "a Macrocell node, which is five numbers or up to 8 rows of up to 8 cells"),
    LIFE_105(null, "a row of '.' and '*', or a pair of coordinates"),
    LIFE_106(Format.LIFE_106, "a pair of coordinates"),
    MCELL(null, "an MCell line, which starts with '#'"),
    APGCODE(null, null),
    PBM(null, "within the size that the PBM image states"),
    PLAINTEXT(Format.PLAINTEXT, null),
    /** Any grid of two marks other than plaintext. */
    GRID(null, null),
    /** Pairs of coordinates with no Life 1.06 header. */
    COORDINATE_LIST(null, "a pair of coordinates"),
    /** JSON, or an array as a programming language writes it. */
    NESTED_LIST(null, null);

    /** Null if the format cannot be written. */
    final @Nullable Format writtenAs;

    /** What each line must be, if the format's parser stops at any other line. */
    final @Nullable String expectedLine;

    InputFormat(@Nullable Format writtenAs, @Nullable String expectedLine) {
        this.writtenAs = writtenAs;
        this.expectedLine = expectedLine;
    }

    /** The format whose header the line is, if any. A header settles the format, whatever stands above it. */
    static @Nullable InputFormat ofHeader(Line line) {
        if (RleParser.HEADER.matcher(line.text()).lookingAt()) {
            return RLE;
        } else if (line.startsWith("[M2]")) {
            return MACROCELL;
        } else if (line.startsWith("#MCell") || line.startsWith("#MCLife")) {
            return MCELL;
        } else if (line.startsWith("#Life")
                && Life10xParser.HEADER.matcher(line.text()).lookingAt()) {
            return line.from("#Life".length()).startsWith("1.06") ? LIFE_106 : LIFE_105;
        }
        return null;
    }
}
