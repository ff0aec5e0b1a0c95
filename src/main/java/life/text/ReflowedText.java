package life.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Hard-wrapped text with the lines of each paragraph joined, for a view that wraps it again at its own width. Tables,
 * pictures and list items keep their line breaks, and so does the end of a sentence. After an edit, the paragraphs that
 * did not change get their original lines back.
 */
public final class ReflowedText {

    /** A line shorter than this was ended by its author, and not by wrapping. */
    private static final int SHORTEST_WRAPPED_LINE = 40;

    private static final Pattern TWO_WORDS = Pattern.compile("\\p{L}{2},? \\p{L}{2}");
    private static final Pattern COLUMN_GAP = Pattern.compile("\\t|[^\\s.!?:] {3}|\\S {4}| \\| ");
    private static final Pattern LIST_ITEM = Pattern.compile("([-*•+]|\\(?(\\d{1,3}|\\p{L})[.)]|\\S+ +[-=]|\\S+:) ");

    private final List<String> original;
    private final Map<String, List<String>> linesByParagraph = new HashMap<>();
    private final String text;

    public ReflowedText(List<String> lines) {
        original = List.copyOf(lines);
        List<String> paragraphs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= original.size(); end++) {
            if (end == original.size() || !continues(original.get(end - 1), original.get(end))) {
                List<String> group = original.subList(start, end);
                String paragraph = joined(group);
                paragraphs.add(paragraph);
                linesByParagraph.put(paragraph, group);
                start = end;
            }
        }
        text = String.join("\n", paragraphs);
    }

    /** The text with one line for each paragraph. */
    public String text() {
        return text;
    }

    /** The lines to store for {@link #text}, or for an edited version of it. */
    public List<String> linesOf(String edited) {
        return edited.equals(text)
                ? original
                : edited.lines()
                        .flatMap(line -> linesByParagraph.getOrDefault(line, List.of(line)).stream())
                        .toList();
    }

    /** Whether the break between two lines is there only because the first was full. */
    private static boolean continues(String line, String next) {
        String before = line.strip();
        String after = next.strip();
        if (before.length() < SHORTEST_WRAPPED_LINE
                || after.isEmpty()
                || !TWO_WORDS.matcher(before).find()
                || COLUMN_GAP.matcher(before).find()
                || COLUMN_GAP.matcher(after).find()
                || LIST_ITEM.matcher(after).lookingAt()) {
            return false;
        }
        char last = before.charAt(before.length() - 1);
        boolean midSentence = Character.isLowerCase(last) || last == ',' || Character.isLowerCase(after.charAt(0));
        boolean hangingIndent = next.startsWith(" ") && (line.startsWith(" ") || last != '.');
        return midSentence || hangingIndent;
    }

    /** Control characters are left out. A text area would drop them, and the text would then look as if it was edited. */
    private static String joined(List<String> lines) {
        String paragraph = lines.size() == 1
                ? lines.get(0)
                : lines.stream().map(String::strip).collect(Collectors.joining(" "));
        return paragraph.replaceAll("[\\p{Cntrl}&&[^\\t]]", "");
    }
}
