package life.format;

import static life.text.Failures.quote;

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

    /** The marks that people usually type for cells. Letters such as a and d are left out, because they are common in words. */
    static final String COMMON = DEAD_SYMBOLS + LIVE_SYMBOLS + "b";

    private static final String USUALLY_DEAD = DEAD_SYMBOLS + "bBdDfF";
    private static final String USUALLY_LIVE = LIVE_SYMBOLS + "aAlLtT";

    /** Finds the marks from a sample of rows, as {@link GridStyle} gives them. */
    static CellMarks detect(List<String> rows) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        rows.forEach(row -> row.codePoints().forEach(mark -> counts.merge(mark, 1, Integer::sum)));
        counts.remove((int) ' ');
        counts.remove((int) GridStyle.BAD_FIELD);
        boolean hasCounts = counts.keySet().stream().anyMatch(Character::isDigit) && couldHaveCounts(rows);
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
            // The sampled rows are empty, so any usual live mark is accepted in the later ones.
            return new CellMarks(mark, mark == '0' ? "1" : LIVE_SYMBOLS, false, false);
        }
        String live = PLAINTEXT_LIVE.indexOf(mark) >= 0 ? PLAINTEXT_LIVE : Character.toString(mark);
        return new CellMarks(' ', live, !isUsuallyLive(mark), false);
    }

    /** Whether the digits could be repeat counts, as in "3O2.O". A count does not start with 0, and a mark follows it. */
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

    /** If the sampled rows showed no dead mark, a dot or a 0 in a later row is dead too. */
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
        return name(live.codePointAt(0)) + " is alive and " + name(dead) + " is dead";
    }

    /** As in "'O' and '.'", which does not say which is alive. */
    String names() {
        return name(live.codePointAt(0)) + " and " + name(dead);
    }

    static String name(int mark) {
        return mark == ' ' ? "a space" : quote(mark);
    }
}
