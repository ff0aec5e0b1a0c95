package life.format.parse;

import java.io.IOException;
import life.format.input.LineReader;

/** The formats that can be read. */
public enum InputFormat {
    RLE,
    MACROCELL,
    LIFE_105,
    LIFE_106,
    MCELL,
    APGCODE,
    PBM,
    PLAINTEXT,
    /** Any grid of two marks other than plaintext. */
    GRID,
    /** Pairs of coordinates with no Life 1.06 header. */
    COORDINATE_LIST,
    /** JSON, or an array as a programming language writes it. */
    NESTED_LIST;

    /** Reads from the line where detection stopped to the last line of cells. */
    ParsedCells parse(LineReader lines, PatternBuilder pattern) throws IOException {
        return switch (this) {
            case RLE -> new RleParser(lines, pattern).parse();
            case MACROCELL -> new MacrocellParser(lines, pattern).parse();
            case LIFE_105 -> Life105Parser.parse(lines, pattern);
            case LIFE_106 -> CoordinateListParser.parseLife106(lines, pattern);
            case MCELL -> new McellParser(lines, pattern).parse();
            case APGCODE -> ApgcodeParser.parse(lines, pattern);
            case PBM -> PbmParser.parse(lines, pattern);
            case PLAINTEXT, GRID -> new GridParser(lines, pattern).parse();
            case COORDINATE_LIST -> CoordinateListParser.parseHeaderless(lines, pattern);
            case NESTED_LIST -> new NestedListParser(lines, pattern).parse();
        };
    }
}
