package life.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.format.Rulestring.States;
import org.jspecify.annotations.Nullable;

/** What has been learnt of a pattern so far, apart from its cells. */
final class PatternBuilder {

    private final @Nullable Rulestring chosenRule;
    private final List<String> comments = new ArrayList<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private String name = "";
    private String author = "";
    private String ruleText = "";
    private int ruleLine;
    private @Nullable Rulestring rule;
    private @Nullable Point position;
    private long generation;
    private int blankRows;
    private int remarkLines;
    private long remarkCharacters;
    private boolean whole = true;
    private boolean marked;

    /** A chosen rule replaces the file's. */
    PatternBuilder(@Nullable Rulestring chosenRule) {
        this.chosenRule = chosenRule;
    }

    /** Counts a line that holds no cells against the limit on those, and gives it back. */
    String counted(String remark) throws PatternException {
        remarkCharacters += remark.length();
        if (++remarkLines > Limits.COMMENT_LINES || remarkCharacters > Limits.COMMENT_CHARACTERS) {
            throw new PatternException("it is past " + Limits.COMMENTS);
        }
        return remark;
    }

    /** The first name counts, and a further one is a comment. */
    void addName(String text) {
        if (name.isEmpty()) {
            name = text.strip();
        } else {
            addComment(text);
        }
    }

    /** The first author counts, and a further one is a comment. */
    void addAuthor(String text) {
        if (author.isEmpty()) {
            author = text.strip();
        } else {
            addComment(text);
        }
    }

    void addComment(String text) {
        comments.add(text.stripTrailing());
    }

    /** Text that stood above the pattern. A lone line names a pattern that has no other name. */
    void addTitle(List<String> lines) {
        if (lines.size() == 1 && name.isEmpty()) {
            name = lines.get(0);
        } else {
            comments.addAll(0, lines);
        }
    }

    void setRule(String text, int line) {
        ruleText = text.strip();
        ruleLine = line;
        rule = null;
    }

    /** The rule as it stands. Parsers ask before they read cells, so that a foreign rule is refused by its name. */
    Rulestring rule() throws PatternException {
        try {
            if (rule == null && chosenRule != null) {
                rule = chosenRule.replacing(ruleText);
            } else if (rule == null) {
                rule = ruleText.isEmpty()
                        ? Rulestring.LIFE
                        : Rulestring.parse(ruleText.startsWith(":") ? "Life".concat(ruleText) : ruleText);
            }
            return rule;
        } catch (IllegalArgumentException refusal) {
            throw PatternException.at(ruleLine, String.valueOf(refusal.getMessage()));
        }
    }

    boolean isRuleChosen() {
        return chosenRule != null;
    }

    boolean isGridChosen() {
        return chosenRule != null && chosenRule.grid() != null;
    }

    /** Whether a cell in this state is alive. Any marking that the state stands for is noted as left out. */
    boolean isAlive(int state, int line) throws PatternException {
        if (state > 1) {
            States states = rule().states();
            if (state >= states.count) {
                throw PatternException.at(
                        line, "a cell has state " + state + ", but the rule has only " + states.count + " states");
            }
            if (!marked) {
                marked = true;
                leaveOut("The " + states.suffix + " markings were left out; only the live cells were kept.");
            }
            if (state == States.WALL) {
                leaveOut("The boundary cells (state 6) were left out, so the pattern may run differently.");
            }
        }
        return state % 2 == 1;
    }

    void setPosition(Point topLeft) {
        position = topLeft;
    }

    Optional<Point> position() {
        return Optional.ofNullable(position);
    }

    void setGeneration(long generation) {
        this.generation = generation;
    }

    /** Blank lines after a plaintext comment are rows, though they come before the line that shows the syntax. */
    void addBlankRow() {
        blankRows++;
    }

    int blankRows() {
        return blankRows;
    }

    void addNotice(String notice) {
        notices.add(notice);
    }

    /** Notes that the source holds something which the pattern will not. */
    void leaveOut(String notice) {
        whole = false;
        addNotice(notice);
    }

    Reading toReading(Board board, Optional<Format> format) throws PatternException {
        States states = rule().states();
        if (states != States.TWO && !marked) {
            leaveOut("The " + states.suffix + " rule was opened as its two-state rule, which keeps no markings.");
        }
        Pattern pattern = new Pattern(new Moment(board, generation), new Description(name, author, comments));
        return new Reading(pattern, List.copyOf(notices), whole, format);
    }
}
