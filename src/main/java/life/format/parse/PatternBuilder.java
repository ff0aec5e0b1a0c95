package life.format.parse;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.format.parse.Rulestring.States;
import org.jspecify.annotations.Nullable;

/** Collects everything but the cells while a file is parsed: notes, rule, position, generation and notices. */
final class PatternBuilder {

    private static final String LIFE = "B3/S23";

    /** What the decoder gives for bytes that are not valid UTF-8. */
    private static final char UNDECODABLE = '\uFFFD';

    private final @Nullable Rulestring ruleOverride;
    private final List<String> comments = new ArrayList<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private String name = "";
    private String author = "";
    private String ruleText = LIFE;
    private Line ruleLine = Line.of(1, "");
    private @Nullable Rulestring rule;
    private @Nullable Point position;
    private long generation;
    private int noteLines;
    private long noteCharacters;
    private boolean isWhole = true;

    PatternBuilder(@Nullable Rulestring ruleOverride) {
        this.ruleOverride = ruleOverride;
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

    void setRule(String text, Line line) {
        ruleText = text.isBlank() || text.strip().startsWith(":") ? LIFE.concat(text.strip()) : text.strip();
        ruleLine = line;
        rule = null;
    }

    /** The rule so far. Parsers call this before reading cells, so that an unsupported rule is the error reported. */
    Rulestring rule() {
        try {
            if (rule == null) {
                rule = ruleOverride == null ? Rulestring.parse(ruleText) : ruleOverride.overriding(ruleText);
            }
            return rule;
        } catch (RefusalException refusal) {
            throw ruleLine.error(String.valueOf(refusal.getMessage()));
        }
    }

    boolean isGridOverridden() {
        return ruleOverride != null && ruleOverride.grid() != null;
    }

    /** Whether a cell in this state is alive. A History or Super marking is dropped. */
    boolean isAlive(int state, LineReader lines) {
        if (state > 1 && state >= rule().states().count) {
            throw lines.error(
                    "a cell has state " + state + ", but the rule has only " + rule().states().count + " states");
        } else if (state == States.BOUNDARY) {
            addLoss("The boundary cells (state 6) were left out, so the pattern may run differently.");
        }
        return state % 2 == 1;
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
        Board board = cells.placedOn(rule().edges(), isGridOverridden());
        States states = rule().states();
        if (states != States.TWO) {
            addLoss("The " + states.suffix + " rule was opened as its two-state rule, so any " + states.suffix
                    + " markings were left out.");
        }
        Moment moment = new Moment(board.withRule(rule().rule()), generation);
        return new PatternParser.Result(
                moment,
                name,
                author,
                comments,
                format,
                List.copyOf(notices),
                isWhole,
                ParsedCells.gridError(board, rule().edges()));
    }
}
