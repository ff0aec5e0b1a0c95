package life.library;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Fuzzy matching of pattern names. */
final class NameMatcher {

    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");

    private NameMatcher() {}

    /** The form in which names are compared: only their letters and digits, in lower case and without accents. */
    static String key(String text) {
        return NO_LETTER_OR_DIGIT.matcher(plain(text)).replaceAll("");
    }

    /** The key of each word in a search. */
    static List<String> keysOfWords(String words) {
        return Arrays.stream(words.split("\\s+")).map(NameMatcher::key).toList();
    }

    /** Whether the key occurs in the text at the start of a word, ignoring case, spaces and punctuation. */
    static boolean startsAWord(String key, String text) {
        String rest = "";
        String[] words = NO_LETTER_OR_DIGIT.split(plain(text), -1);
        for (int i = words.length - 1; i >= 0 && !rest.startsWith(key); i--) {
            rest = words[i] + rest;
        }
        return rest.startsWith(key);
    }

    /**
     * The Levenshtein distance: the fewest insertions, deletions and substitutions that turn one text into the other.
     */
    static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] above = row.clone();
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int substituting = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(substituting, 1 + Math.min(above[j + 1], row[j]));
            }
        }
        return row[to.length()];
    }

    private static String plain(String text) {
        String decomposed = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        return ACCENT.matcher(decomposed).replaceAll("");
    }
}
