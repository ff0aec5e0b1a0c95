package life.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import life.core.Board;

/** The R-pentomino in every format. It has no symmetry, so a mirrored or rotated result fails a test. */
final class Samples {

    static final Board BOARD = Board.fromPicture(".OO\nOO.\n.O.");

    static final Map<String, String> R_PENTOMINO = Collections.unmodifiableMap(new TreeMap<>(Map.ofEntries(
            Map.entry(
                    "RLE",
                    "#N R\n#O Conway\n#C words\n#CXRLE Pos=0,0 Gen=0\nx = 3, y = 3, rule = B3/S23\nb2o$\n2o$bo!\n"),
            Map.entry("bare RLE", "b2o$2o$bo!\n"),
            Map.entry("plaintext", "!Name: R\n!words\n.OO\nOO\n.O\n"),
            Map.entry("bare plaintext", ".**\n**.\n.*.\n"),
            Map.entry("dblife", "!words\n.2O\n2O\n.O\n"),
            Map.entry("Life 1.05", "#Life 1.05\n#D words\n#N\n#P 0 0\n.**\n**\n#P 1 2\n*\n"),
            Map.entry("Life 1.06", "#Life 1.06\n#R 23/3\n1 0\n2 0\n0 1\n1 1\n1 2\n"),
            Map.entry("Macrocell", "[M2] (a program)\n#R B3/S23\n#G 0\n$$$$$$$.**$\n**$.*$\n4 0 1 0 2\n"),
            Map.entry("MCell", "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D words\n#L .2A$\n#L AA$.A\n"),
            Map.entry("nested lists", "[[0, 1, 1],\n [1, 1, 0],\n [0, 1, 0]]\n"),
            Map.entry("spreadsheet", "0,1,1\n1,1,0\n0,1,0\n"),
            Map.entry("grid with a size", "3 3\n-XX\nXX-\n-X-\n"),
            Map.entry("coordinates", "1 0\n2 0\n0 1\n1 1\n1 2\n"),
            Map.entry("JSON", "{\n\"name\": \"R\",\n\"grid\": [[0,1,1], [1,1,0], [0,1,0]]\n}\n"),
            Map.entry("apgcode", "xp1_271\n"))));

    private Samples() {}

    /** Reads text in which ¶ stands for a line ending. */
    static Reading read(String text) throws IOException {
        return new PatternReader().parse(text.replace('¶', '\n'));
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
