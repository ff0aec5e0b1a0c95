package life.format.parse;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import life.core.Automaton;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.automaton.HistoryRule;
import life.core.error.RefusalException;
import org.jspecify.annotations.Nullable;

/** Collects everything but the cells while a file is parsed: notes, rule, position, generation and notices. */
final class PatternBuilder {

    /** What the decoder gives for bytes that are not valid UTF-8. */
    private static final char UNDECODABLE = '\uFFFD';

    private final PatternRule rule;
    private final List<String> comments = new ArrayList<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private String name = "";
    private String author = "";
    private int highestState = 1;
    private int highestStateLine;
    private @Nullable Point position;
    private long generation;
    private int noteLines;
    private long noteCharacters;
    private boolean isWhole = true;

    PatternBuilder(PatternRule rule) {
        this.rule = rule;
    }

    /** A second name becomes a comment. */
    void addName(String text) {
        if (name.isEmpty()) {
            name = note(text).strip();
        } else {
            addComment(text);
        }
    }

    /** A second author becomes a comment. */
    void addAuthor(String text) {
        if (author.isEmpty()) {
            author = note(text).strip();
        } else {
            addComment(text);
        }
    }

    void addComment(String text) {
        comments.add(note(text).stripTrailing());
    }

    /** Adds the text above the pattern. A single line becomes the name, if there is no other. */
    void addTitle(List<String> lines) {
        if (lines.size() == 1 && name.isEmpty()) {
            addName(lines.get(0));
        } else if (!lines.isEmpty()) {
            comments.addAll(0, lines.stream().map(this::note).toList());
        }
    }

    /** Whether the name or any comment so far matches the regular expression. */
    boolean hasNote(String regex) {
        return name.matches(regex) || comments.stream().anyMatch(comment -> comment.matches(regex));
    }

    /** Counts text against the limit on comments, and replaces any characters that could not be decoded. */
    private String note(String text) {
        noteCharacters += text.length();
        if (++noteLines > Limits.COMMENT_LINES || noteCharacters > Limits.COMMENT_CHARACTERS) {
            throw new RefusalException("it is past " + Limits.COMMENTS);
        }
        if (text.indexOf(UNDECODABLE) >= 0) {
            addLoss("Some letters in the notes are not UTF-8 and are shown as '?'; to keep them, save the file as"
                    + " UTF-8 in a text editor.");
        }
        return text.replace(UNDECODABLE, '?');
    }

    PatternRule rule() {
        return rule;
    }

    /** The state that a cell gets if the file gives it this one. A marking that the rule lacks is dropped. */
    int stateFor(int state, LineReader lines) {
        if (state <= highestState) {
            return state;
        }
        Rulestring current = rule.current();
        if (state < current.states()) {
            highestState = state;
            highestStateLine = lines.currentLine();
            return state;
        }
        int count = current.dropsMarkings() ? current.markings().states : current.states();
        if (state >= count) {
            throw stateTooHigh(state, count, lines.currentLine());
        } else if (state == HistoryRule.WALL) {
            addLoss("The boundary cells (state 6) were left out, so the pattern may run differently.");
        }
        return state % 2;
    }

    private static RefusalException stateTooHigh(int state, int count, int line) {
        return Line.of(line, "").error("a cell has state " + state + ", but the rule has only " + count + " states");
    }

    void setPosition(Point topLeft) {
        position = topLeft;
    }

    @Nullable
    Point position() {
        return position;
    }

    void setGeneration(String digits, Line line) {
        generation = line.parseNumber(digits.replace(",", ""));
        if (generation < 0 || generation > Moment.MAX_GENERATION) {
            throw line.error("the generation is outside the limit of 0 to 10^18");
        }
    }

    /** Adds a sentence for the user. Only the first 100 are kept. */
    void addNotice(String notice) {
        if (notices.size() < 100) {
            notices.add(notice);
        }
    }

    /** Adds a notice that the file holds, or may hold, something that the pattern does not. */
    void addLoss(String notice) {
        isWhole = false;
        addNotice(notice);
    }

    PatternParser.Result build(ParsedCells cells, PatternParser.InputFormat format) {
        Automaton automaton = rule.resolve();
        if (highestState >= automaton.states()) {
            throw stateTooHigh(highestState, automaton.states(), highestStateLine);
        }
        if (rule.current().dropsMarkings()) {
            String suffix = rule.current().markings().suffix;
            addLoss("The " + suffix + " rule was opened as "
                    + (automaton.states() == 2 ? "its two-state rule" : automaton) + ", so any " + suffix
                    + " markings were left out.");
        }
        rule.outdatedCopyNotice().ifPresent(this::addNotice);
        Edges grid = rule.edges();
        Board board = cells.placedOn(grid, rule.isGridOverridden());
        Moment moment = new Moment(board.withAutomaton(automaton), generation);
        return new PatternParser.Result(
                moment,
                name,
                author,
                comments,
                format,
                List.copyOf(notices),
                isWhole,
                ParsedCells.gridError(board, grid));
    }
}
