package life.format.parse;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which characters of a grid are dead cells and which are live ones.
 *
 * @param dead the dead mark; a space if the grid has only one visible mark
 * @param live every live mark
 * @param isGuess false if both marks have their usual meaning
 * @param isTie whether neither convention nor frequency tells the two marks apart
 */
record CellMarks(int dead, String live, boolean isGuess, boolean isTie) {

    static final String PLAINTEXT_LIVE = "Oo*Xx#";

    private static final String DEAD_SYMBOLS = ".0-_·–—~□▢░○◦⬜";
    private static final String LIVE_SYMBOLS = PLAINTEXT_LIVE + "1@+■▪█▓●•⬛";

    /** The marks that are enough to show that a line is cells. Other letters could be words. */
    static final String COMMON = DEAD_SYMBOLS + LIVE_SYMBOLS + "b";

    private static final String USUALLY_DEAD = DEAD_SYMBOLS + "bBdDfF";
    private static final String USUALLY_LIVE = LIVE_SYMBOLS + "aAlLtT";

    /** Finds the marks from a sample of rows, as {@link GridStyle} gives them. */
    static CellMarks detect(List<String> rows) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        rows.forEach(row -> row.codePoints().forEach(mark -> counts.merge(mark, 1, Integer::sum)));
        counts.remove((int) ' ');
        counts.remove((int) GridStyle.BAD_FIELD);
        boolean hasCounts = counts.keySet().stream().anyMatch(LineClassifier::isDigit) && couldHaveCounts(rows);
        if (PLAINTEXT_LIVE.chars().anyMatch(counts::containsKey) && (counts.containsKey((int) '.') || hasCounts)) {
            return new CellMarks('.', PLAINTEXT_LIVE, false, false);
        }
        List<Integer> marks = counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .toList();
        if (marks.size() < 2) {
            return ofOneMark(marks.isEmpty() ? '.' : marks.get(0), rows);
        }
        int common = marks.get(0);
        int rare = marks.get(1);
        boolean isTie = liveness(common) == liveness(rare)
                && counts.getOrDefault(common, 0).equals(counts.get(rare));
        int live = liveness(common) > liveness(rare) ? common : rare;
        int dead = live == common ? rare : common;
        return new CellMarks(dead, Character.toString(live), !isUsuallyDead(dead) || !isUsuallyLive(live), isTie);
    }

    private static CellMarks ofOneMark(int mark, List<String> rows) {
        boolean isZeroAmongSpaces = mark == '0'
                && rows.stream().distinct().count() > 1
                && rows.stream().anyMatch(row -> row.stripTrailing().contains(" "));
        if (isUsuallyDead(mark) && !isZeroAmongSpaces) {
            // The live cells may all lie below the sample.
            return new CellMarks(mark, mark == '0' ? "1" : LIVE_SYMBOLS, false, false);
        }
        String live = PLAINTEXT_LIVE.indexOf(mark) >= 0 ? PLAINTEXT_LIVE : Character.toString(mark);
        return new CellMarks(' ', live, !isUsuallyLive(mark), false);
    }

    /** A count does not start with 0, and is followed by a mark. */
    private static boolean couldHaveCounts(List<String> rows) {
        return rows.stream().noneMatch(row -> row.matches("(?:.*\\D)?0.*|.*\\d *+"));
    }

    /** Ranks a mark by how likely it is to be the live one. Next to another dead mark, 0 stands for the letter O. */
    private static int liveness(int mark) {
        return isUsuallyLive(mark) ? 3 : mark == '0' ? 1 : isUsuallyDead(mark) ? 0 : 2;
    }

    static boolean isUsuallyDead(int mark) {
        return USUALLY_DEAD.indexOf(mark) >= 0;
    }

    private static boolean isUsuallyLive(int mark) {
        return USUALLY_LIVE.indexOf(mark) >= 0;
    }

    boolean isLive(int mark) {
        return live.indexOf(mark) >= 0;
    }

    /** If the sample had only live marks, the first dot or 0 may lie below it. */
    boolean isDead(int mark) {
        return mark == dead || (dead == ' ' && (mark == '.' || mark == '0') && !isLive(mark));
    }

    boolean isMark(int character) {
        return character != ' ' && (isLive(character) || isDead(character));
    }

    /** In plaintext, digits repeat the mark after them, as in David Bell's dblife format. */
    boolean isPlaintext() {
        return (dead == '.' || dead == ' ') && isLive('O');
    }

    /** As in "'O' is alive and '.' is dead". */
    String describe() {
        return Line.quote(live.codePointAt(0)) + " is alive and " + (dead == ' ' ? "a space" : Line.quote(dead))
                + " is dead";
    }
}
