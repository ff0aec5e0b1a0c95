package life.format;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.HistoryRule;
import life.format.rule.RuleFiles;
import life.text.Counts;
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

    /** {@code ruleOverride} replaces the file's rule, unless it is null. */
    PatternBuilder(@Nullable String ruleOverride, RuleFiles ruleFiles) {
        rule = new PatternRule(ruleOverride, ruleFiles);
    }

    /** A second name becomes a comment. */
    void addName(String text) {
        if (name.isEmpty()) {
            name = checkedNote(text).strip();
        } else {
            addComment(text);
        }
    }

    /** A second author becomes a comment. */
    void addAuthor(String text) {
        if (author.isEmpty()) {
            author = checkedNote(text).strip();
        } else {
            addComment(text);
        }
    }

    void addComment(String text) {
        countNote(text);
        addCountedComment(text);
    }

    /** Adds a comment that has been through {@link #countNote}. */
    void addCountedComment(String text) {
        comments.add(decodable(text).stripTrailing());
    }

    boolean hasName() {
        return !name.isEmpty();
    }

    /** Adds the lines above the pattern, which have been through {@link #checkedNote}. A single line becomes the name, if there is no other. */
    void addTitle(List<String> lines) {
        if (lines.size() == 1 && name.isEmpty()) {
            name = lines.get(0);
        } else {
            comments.addAll(0, lines);
        }
    }

    /** Counts text against the limit on comments, and replaces any characters that could not be decoded. */
    String checkedNote(String text) {
        countNote(text);
        return decodable(text);
    }

    void countNote(String text) {
        noteCharacters += text.length();
        if (++noteLines > Limits.COMMENT_LINES || noteCharacters > Limits.COMMENT_CHARACTERS) {
            throw new RefusalException("it is past " + Limits.COMMENTS);
        }
    }

    private String decodable(String text) {
        if (text.indexOf(UNDECODABLE) >= 0) {
            addLoss("Some letters in the notes are not UTF-8 and are shown as '?'; to keep them, save the file as"
                    + " UTF-8 in a text editor.");
        }
        return text.replace(UNDECODABLE, '?');
    }

    PatternRule rule() {
        return rule;
    }

    /**
     * Checks a cell's state against the rule, and returns the state to store. The two differ if a History or Super file is
     * opened under a rule with fewer states: its odd states then become 1, and its even ones 0.
     */
    int stateFor(int state, LineReader lines) {
        if (state <= highestState) {
            return state;
        }
        if (state < rule.states()) {
            highestState = state;
            highestStateLine = lines.currentLine();
            return state;
        }
        int count = rule.dropsMarkings() ? rule.suffixStates() : rule.states();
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

    /** Applies any LifeViewer script in the comments. */
    private ParsedCells runScript(ParsedCells cells, InputFormat format) {
        String text = String.join("\n", comments);
        if (!text.contains("[[")) {
            return cells;
        }
        // On a bounded grid, LifeViewer does not measure a paste and the pattern's position from the same cell.
        boolean hasSameOrigin = !cells.hasPosition() || rule.edges().isInfinite();
        boolean canPaste = format == InputFormat.RLE && generation == 0 && hasSameOrigin;
        LifeViewerScript script = new LifeViewerScript(cells.board(), this, canPaste);
        String rest = script.run(text);
        if (rest.equals(text)) {
            return cells;
        }
        comments.clear();
        comments.addAll(rest.lines().toList());
        return new ParsedCells(script.board(), cells.hasPosition(), cells.width(), cells.height());
    }

    /** @throws PatternException if some cells lie outside the grid; it holds the pattern on a grid that is large enough */
    Reading build(ParsedCells cells, InputFormat format) throws PatternException {
        Automaton automaton = rule.resolve();
        if (highestState >= automaton.states()) {
            throw stateTooHigh(highestState, automaton.states(), highestStateLine);
        }
        if (rule.dropsMarkings()) {
            String suffix = rule.suffix();
            addLoss("The " + suffix + " rule was opened as "
                    + (automaton.states() == 2 ? "its two-state rule" : automaton) + ", so any " + suffix
                    + " markings were left out.");
        }
        rule.outdatedCopyNotice().ifPresent(this::addNotice);
        Edges grid = rule.edges();
        ParsedCells scripted = runScript(cells, format);
        Board board = scripted.placedOn(grid, rule.isGridOverridden());
        Optional<Box> frame = format == InputFormat.RLE
                ? scripted.frameOn(board, Objects.requireNonNullElse(position, new Point(0, 0)))
                : Optional.empty();
        Pattern pattern = new Pattern(new Moment(board.withAutomaton(automaton), generation), description());
        Reading reading = new Reading(
                pattern, Optional.ofNullable(format.writtenAs), List.copyOf(notices), isWhole, frame, List.of());
        BigInteger outside = grid.isInfinite()
                ? BigInteger.ZERO
                : pattern.board().erased(grid.box()).population();
        if (outside.signum() > 0) {
            String lie = outside.equals(BigInteger.ONE) ? "1 cell lies" : Counts.grouped(outside) + " cells lie";
            Edges larger = pattern.board().edges();
            String remedy = larger.isInfinite() ? "the infinite plane, :P0,0," : larger.toString();
            throw new PatternException(lie + " outside the grid " + grid + "; " + remedy + " would hold all", reading);
        }
        return reading;
    }

    Description description() {
        return new Description(name, author, comments);
    }
}
