package life.format;

import static life.text.Failures.quote;

import java.util.Locale;
import java.util.Optional;
import life.core.Edges;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.HistoryRule;
import life.core.rule.Rule;
import life.core.rule.RuleFile;
import life.format.rule.RuleFiles;
import org.jspecify.annotations.Nullable;

/** Decides a pattern's rule while it is parsed: from the file's own, the user's override, and any rule file. */
final class PatternRule {

    /** The start of a rule file. After an RLE's '!', the rest of the text is the pattern's rule. */
    static final String RULE_FILE_START = "@RULE ";

    private static final String LIFE = "B3/S23";

    /** The user's rule and optional grid, which replace the file's. */
    private final @Nullable String override;

    private final RuleFiles ruleFiles;
    private final StringBuilder embedded = new StringBuilder();
    private int embeddedLine;
    private Optional<RuleFile> carried = Optional.empty();

    /** The file's rule and optional grid, as in {@code LifeHistory:T30,20}, and the line that gives them. */
    private String text = LIFE;

    private Line line = Line.of(1, "");

    // What parseText() finds.
    private String name = "";
    private String suffix = "";
    private @Nullable Edges grid;
    private boolean isParsed;

    /** Null while the name may be that of a rule file, which may follow the cells and so is resolved last. */
    private @Nullable Automaton automaton;

    PatternRule(@Nullable String override, RuleFiles ruleFiles) {
        this.override = override;
        this.ruleFiles = ruleFiles;
    }

    void set(String rule, Line source) {
        text = rule.isBlank() || rule.strip().startsWith(":") ? LIFE.concat(rule.strip()) : rule.strip();
        line = source;
        isParsed = false;
    }

    /** Whether the text is a rule that can be run without a rule file inside the pattern. */
    boolean accepts(String rule) {
        try {
            gridOf(rule);
            ruleFiles.resolve(withoutGrid(rule));
            return true;
        } catch (RefusalException unknown) {
            return false;
        }
    }

    /** Parses the rule's text, if it has changed. A malformed grid is refused now, and an unknown name only when resolved. */
    void parseText() {
        if (isParsed) {
            return;
        }
        name = withoutGrid(override == null ? text : override);
        try {
            grid = gridOf(override != null && isGridOverridden() ? override : text);
        } catch (RefusalException refusal) {
            throw error(refusal);
        }
        // History and Super cannot have a flashing background, so such a file opens under its two-state rule.
        String base = name.substring(0, name.length() - suffixOf(name).length());
        automaton = AutomatonNotation.builtIn(name)
                .or(() -> AutomatonNotation.builtIn(base).filter(Rule.class::isInstance))
                .orElse(null);
        suffix = automaton == null && override == null ? "" : suffixOf(withoutGrid(text));
        // Markings that the user's rule lacks are dropped as the cells are read, so that rule is needed now.
        if (automaton == null && !suffix.isEmpty() && !withoutGrid(text).equals(name)) {
            automaton = find();
        }
        isParsed = true;
    }

    /** The number of states, or the most that there can be if that is not yet known. */
    int states() {
        parseText();
        return automaton == null ? Automaton.MAX_STATES : automaton.states();
    }

    /** "History" or "Super" if the file's rule has that suffix, whose states above 1 are markings; or else "". */
    String suffix() {
        parseText();
        return suffix;
    }

    /** The number of states that the {@link #suffix} gives to a two-state rule. */
    int suffixStates() {
        return suffix().isEmpty() ? 2 : suffix.equals("Super") ? HistoryRule.SUPER_STATES : HistoryRule.HISTORY_STATES;
    }

    /** Whether the file has markings that the automaton lacks, so that such cells are read as just alive or dead. */
    boolean dropsMarkings() {
        return suffixStates() > states()
                && automaton != null
                && automaton.baseRule().isPresent();
    }

    /**
     * Whether the cells have two states. A name such as HighLife may yet turn out to mean a rule that follows the cells,
     * so it counts only if the cells look that way too.
     */
    boolean hasTwoStates(boolean cellsLookTwoState) {
        return (states() == 2 && suffix.isEmpty())
                || (cellsLookTwoState && automaton == null && accepts(name) && find().states() == 2);
    }

    boolean isOverridden() {
        return override != null;
    }

    boolean isGridOverridden() {
        return override != null && override.contains(":");
    }

    /** Whether the line starts a rule file with this rule's name. */
    boolean isNamedBy(Line ruleLine) {
        return ruleLine.text().equalsIgnoreCase(RULE_FILE_START + withoutGrid(text));
    }

    boolean hasEmbedded() {
        return !embedded.isEmpty();
    }

    /**
     * Collects one line of a rule file that is embedded in the pattern. It refuses a first line, and returns false, unless
     * that starts with {@code @RULE} and the pattern's rule is not already known.
     */
    boolean embed(int number, String ruleLine) {
        if (embedded.isEmpty()) {
            if (!ruleLine.strip().startsWith(RULE_FILE_START) || isKnown()) {
                return false;
            }
            embeddedLine = number;
        }
        embedded.append(embedded.isEmpty() ? ruleLine.strip() : ruleLine).append('\n');
        if (embedded.length() > RuleFiles.MAX_LENGTH) {
            throw Line.of(number, "").error("it is past the limit of 10,000,000 characters for a rule");
        }
        return true;
    }

    private boolean isKnown() {
        parseText();
        return automaton != null;
    }

    /** The automaton, for which this may read a rule file. */
    Automaton resolve() {
        parseText();
        if (automaton == null) {
            carried = parseEmbedded();
            automaton = carried.isPresent() ? carried.get() : find();
        }
        return automaton;
    }

    /** A sentence for a user who has edited a rule file, and may expect the pattern to follow it. */
    Optional<String> outdatedCopyNotice() {
        return carried.flatMap(rule -> ruleFiles
                .otherVersionOf(rule)
                .map(file ->
                        "The pattern's own copy of the rule " + rule + " was used. It differs from " + file + "."));
    }

    /** The grid, as the automaton adjusts it. */
    Edges edges() {
        Automaton resolved = resolve();
        try {
            return resolved.adjusted(grid == null ? Edges.INFINITE : grid);
        } catch (RefusalException refusal) {
            throw override == null ? error(refusal) : refusal;
        }
    }

    private Optional<RuleFile> parseEmbedded() {
        if (embedded.isEmpty()) {
            return Optional.empty();
        }
        Optional<RuleFile> rule = RuleFiles.parseEmbedded(name, embedded.toString(), embeddedLine);
        if (rule.isEmpty() && override == null) {
            throw Line.of(embeddedLine, "").error("this @RULE line does not name the pattern's rule, " + quote(name));
        }
        return rule;
    }

    private Automaton find() {
        try {
            return ruleFiles.resolve(name);
        } catch (RefusalException refusal) {
            // A broken rule file's error has a line of its own.
            throw override == null && RuleFiles.isMissing(refusal) ? error(refusal) : refusal;
        }
    }

    private RefusalException error(RefusalException cause) {
        return line.error(String.valueOf(cause.getMessage()));
    }

    private static String withoutGrid(String rule) {
        return rule.split(":", 2)[0].strip();
    }

    private static String suffixOf(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith("history") ? "History" : lower.endsWith("super") ? "Super" : "";
    }

    /** The grid after the colon, or null if there is none. Throws {@link RefusalException} if it is malformed. */
    static @Nullable Edges gridOf(String rule) {
        try {
            return rule.contains(":") ? Edges.parse(rule.substring(rule.indexOf(':'))) : null;
        } catch (RefusalException refusal) {
            throw new RefusalException("rule " + quote(rule.strip()) + ": " + refusal.getMessage(), refusal);
        }
    }
}
