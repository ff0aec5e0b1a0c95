package life.library;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.error.RefusalException;
import life.io.Resources;
import life.text.Counts;

/** Writes text in cells. Capitals are 7 cells high, and letters are one cell apart. */
public final class CellFont {
    public static final int MAX_LENGTH = 1000;

    /** In font.txt, a line of characters stands above the rows of their pictures, with one in every sixth column. */
    private static final int ROWS = 9;

    private static final int COLUMNS = 6;
    private static final int SPACE_WIDTH = 3;

    /** Unicode's combining accents, and in the same order the characters that the font has for them. */
    private static final String COMBINING_ACCENTS =
            "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0326\u0327\u0328";

    private static final String ACCENTS = "`´ˆ˜¯˘˙¨˚˝ˇ¸¸˛";
    private static final String ACCENTS_BELOW = "¸˛";
    private static final Pattern LETTER_WITH_ACCENTS = Pattern.compile("\\X");
    private static final Map<Integer, Board> GLYPHS = readGlyphs();

    private CellFont() {}

    /**
     * One line of text, under Conway's rule. It starts at x = 0, and the tops of its capitals are at y = 0.
     *
     * @throws RefusalException if the text is too long, or has a character that the font lacks
     */
    public static Board write(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new RefusalException("a text has at most " + Counts.grouped(MAX_LENGTH) + " characters");
        }
        BoardBuilder cells = new BoardBuilder();
        long next = 0;
        for (Matcher letter = LETTER_WITH_ACCENTS.matcher(text); letter.find(); ) {
            if (letter.group().isBlank()) {
                next += SPACE_WIDTH;
            } else {
                Board glyph = accented(letter.group());
                Box box = glyph.bounds().orElseThrow();
                long dx = next - box.x();
                glyph.forEachCell((x, y) -> cells.add(x + dx, y));
                next += box.width() + 1;
            }
        }
        return cells.build();
    }

    /** Whether a board is just a row of two or more of the font's letters, with or without accents. */
    public static boolean isWriting(Board board) {
        List<Board> parts = betweenEmptyColumns(board);
        return parts.size() >= 2 && Letters.SHAPES.containsAll(parts);
    }

    /** It is a class so that the shapes are built only when they are first needed. */
    private static final class Letters {
        static final Set<Board> SHAPES = IntStream.concat(
                        GLYPHS.keySet().stream().mapToInt(letter -> letter), IntStream.range('À', 'ɐ'))
                .filter(Character::isLetter)
                .mapToObj(Character::toString)
                .filter(CellFont::canWrite)
                .flatMap(letter -> betweenEmptyColumns(write(letter)).stream())
                .collect(Collectors.toSet());
    }

    private static boolean canWrite(String letter) {
        try {
            return !write(letter).isEmpty();
        } catch (RefusalException lacking) {
            return false;
        }
    }

    private static List<Board> betweenEmptyColumns(Board board) {
        List<Board> parts = new ArrayList<>();
        for (Board rest = board; !rest.isEmpty(); ) {
            Box box = rest.bounds().orElseThrow();
            long width = 1;
            while (!rest.cropped(new Box(box.x() + width, box.y(), 1, box.height()))
                    .isEmpty()) {
                width++;
            }
            Board part = rest.cropped(new Box(box.x(), box.y(), width, box.height()));
            parts.add(part.atOrigin());
            rest = rest.minus(part);
        }
        return parts;
    }

    private static Board accented(String letter) {
        // An i loses its dot under an accent.
        String parts = Normalizer.normalize(letter, Normalizer.Form.NFD).replaceFirst("^i(?=[\u0300-\u030C])", "ı");
        Board cells = GLYPHS.get(parts.codePointAt(0));
        if (cells == null || !parts.matches(".[" + COMBINING_ACCENTS + "]*")) {
            throw new RefusalException(
                    "the font has no '" + letter + "'; to write it, paste a picture of it from another program");
        }
        for (char combining : parts.substring(1).toCharArray()) {
            cells = withAccent(cells, ACCENTS.charAt(COMBINING_ACCENTS.indexOf(combining)));
        }
        return cells;
    }

    private static Board withAccent(Board letter, int accent) {
        Board mark = Objects.requireNonNull(GLYPHS.get(accent));
        Box base = letter.bounds().orElseThrow();
        Box size = mark.bounds().orElseThrow();
        long y = ACCENTS_BELOW.indexOf(accent) >= 0 ? base.bottom() + 1 : base.y() - 1 - size.height();
        return letter.pasted(mark, base.centre().x() - size.centre().x(), y);
    }

    private static Map<Integer, Board> readGlyphs() {
        Map<Integer, Board> glyphs = new HashMap<>();
        List<String> lines = Resources.text(CellFont.class, "font.txt").lines().toList();
        for (int top = 0; top < lines.size(); top += 1 + ROWS) {
            List<String> rows = lines.subList(top + 1, top + 1 + ROWS);
            Board pictures = Board.fromPicture(String.join("\n", rows).replace(' ', '.'));
            for (int x = 0; x < lines.get(top).length(); x += COLUMNS) {
                glyphs.put(lines.get(top).codePointAt(x), pictures.cropped(new Box(x, 0, COLUMNS, ROWS)));
            }
        }
        return Map.copyOf(glyphs);
    }
}
