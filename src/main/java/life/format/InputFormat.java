package life.format;

import java.io.IOException;
import java.util.Optional;

/** The ways of writing cells that can be read. */
enum InputFormat {
    RLE,
    MACROCELL,
    PLAINTEXT,
    LIFE_105,
    LIFE_106,
    MCELL,
    ZEROS_AND_ONES,
    APGCODE;

    /** Reads from where the preamble stopped to the end of the text. */
    ParsedCells parse(Text text, PatternBuilder draft) throws IOException {
        return switch (this) {
            case RLE -> new RleParser(text, draft).parse();
            case MACROCELL -> new MacrocellParser(text, draft).parse();
            case PLAINTEXT -> new PlaintextParser(text, draft).parse();
            case LIFE_105 -> new LifParser(text, draft).parseBlocks();
            case LIFE_106 -> new LifParser(text, draft).parsePairs();
            case MCELL -> new McellParser(text, draft).parse();
            case ZEROS_AND_ONES -> new MatrixParser(text, draft).parse();
            case APGCODE -> Apgcode.parse(text, draft);
        };
    }

    Optional<Format> format() {
        return switch (this) {
            case RLE -> Optional.of(Format.RLE);
            case MACROCELL -> Optional.of(Format.MACROCELL);
            case PLAINTEXT -> Optional.of(Format.PLAINTEXT);
            case LIFE_106 -> Optional.of(Format.LIFE_106);
            case LIFE_105, MCELL, ZEROS_AND_ONES, APGCODE -> Optional.empty();
        };
    }
}
