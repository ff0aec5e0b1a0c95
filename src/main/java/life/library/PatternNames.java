package life.library;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Board;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.format.rule.RuleFiles;
import life.library.soup.Soup;
import life.library.soup.Symmetry;
import life.text.Counts;

/** Names for objects and soups that {@link PatternSource} opens under the right rule. Conway's rule is left out. */
public final class PatternNames {

    private static final String SOUP = "soup:";
    private static final Pattern SOUP_NUMBER = Pattern.compile(SOUP + "[^:\\s]+:.*?(\\d{0,18})");

    private PatternNames() {}

    /** An apgcode and its rule, as Catagolue writes them: {@code xq5_27/b37s2-i34q}. Trails make no difference. */
    public static String of(String apgcode, Automaton automaton) {
        Rule rule = automaton.baseRule().orElseThrow();
        return rule.equals(Rule.LIFE) ? apgcode : apgcode + "/" + spelling(rule);
    }

    /** A name such as {@code soup:b36s23/C1:k_abc12}. The rule comes first, because a seed may hold any characters. */
    public static String of(Soup soup, Rule rule) {
        return SOUP + (rule.equals(Rule.LIFE) ? "" : spelling(rule) + "/") + soup.symmetry() + ":" + soup.id();
    }

    /** What the window calls a soup, such as "Soup 1,234". */
    public static String soupTitle(long number) {
        return "Soup " + Counts.grouped(number);
    }

    /** The title for a soup's name, whose last digits are taken as its number. It is empty for any other text. */
    public static Optional<String> soupTitle(String name) {
        Matcher soup = SOUP_NUMBER.matcher(name);
        return soup.matches()
                ? Optional.of(soup.group(1).isEmpty() ? "Soup" : soupTitle(Long.parseLong(soup.group(1))))
                : Optional.empty();
    }

    /** Whether the text starts as a soup's name does. It may still be one that {@link #soup} refuses. */
    static boolean looksLikeSoup(String text) {
        return text.startsWith(SOUP);
    }

    /** The soup that has this name, under its rule. */
    static Board soup(String name) {
        String[] parts = name.split(":", 3);
        if (parts.length < 3 || parts[2].isEmpty()) {
            throw new RefusalException("a soup is named by its symmetry, seed and number, as in soup:C1:k_abc12");
        }
        int slash = parts[1].lastIndexOf('/');
        Board cells = new Soup(Symmetry.parse(parts[1].substring(slash + 1)), parts[2]).board();
        return slash < 0 ? cells : cells.withAutomaton(new RuleFiles(List.of()).resolve(parts[1].substring(0, slash)));
    }

    /** Catagolue's spelling. It has none for a MAP rule. */
    private static String spelling(Rule rule) {
        String notation = rule.toString();
        return notation.startsWith("MAP") ? notation : notation.replace("/", "").toLowerCase(Locale.ROOT);
    }
}
