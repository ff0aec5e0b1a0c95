package life.format.parse;

import java.util.Objects;
import java.util.Optional;
import life.core.Automaton;
import life.core.Edges;
import life.core.automaton.RuleTree;
import life.core.error.RefusalException;
import life.format.rule.RuleFiles;
import org.jspecify.annotations.Nullable;

/** Decides a pattern's rule while it is parsed: from the file's own, the user's override, and any rule file. */
final class PatternRule {

    /** The start of a rule file. After an RLE's '!', the rest of the text is the pattern's rule. */
    static final String RULE_FILE_START = "@RULE ";

    private static final String LIFE = "B3/S23";

    private final @Nullable Rulestring override;
    private final @Nullable RuleFiles ruleFiles;
    private final StringBuilder embedded = new StringBuilder();
    private int embeddedLine;
    private Optional<RuleTree> carried = Optional.empty();
    private String text = LIFE;
    private Line line = Line.of(1, "");
    private @Nullable Rulestring parsed;

    /** See {@link Rulestring#parse} for a null {@code ruleFiles}. */
    PatternRule(@Nullable String override, @Nullable RuleFiles ruleFiles) {
        this.override = override == null ? null : Rulestring.parse(override, ruleFiles);
        this.ruleFiles = ruleFiles;
    }

    void set(String rule, Line source) {
        text = rule.isBlank() || rule.strip().startsWith(":") ? LIFE.concat(rule.strip()) : rule.strip();
        line = source;
        parsed = null;
    }

    /** Whether the text is a supported rule, and not merely something that a rule file could be called. */
    boolean accepts(String rule) {
        try {
            Rulestring found = Rulestring.parse(rule, ruleFiles);
            return found.automaton() != null
                    || Objects.requireNonNull(ruleFiles).names().contains(found.name());
        } catch (RefusalException unknown) {
            return false;
        }
    }

    /** The rule so far. Parsers call this before reading cells, so that an unsupported rule is the error reported. */
    Rulestring current() {
        try {
            if (parsed == null) {
                parsed = override == null ? Rulestring.parse(text, ruleFiles) : override.overriding(text);
            }
            return parsed;
        } catch (RefusalException refusal) {
            throw error(refusal);
        }
    }

    boolean hasAllAutomata() {
        return ruleFiles != null;
    }

    boolean isGridOverridden() {
        return override != null && override.grid() != null;
    }

    boolean hasEmbedded() {
        return !embedded.isEmpty();
    }

    /** Takes a line of the rule file that the pattern carries, unless it needs none or the line is not part of one. */
    boolean embed(int number, String ruleLine) {
        if (embedded.isEmpty()) {
            if (!ruleLine.strip().startsWith(RULE_FILE_START) || current().automaton() != null) {
                return false;
            }
            embeddedLine = number;
        }
        // Text past the limit is only going to be refused.
        if (embedded.length() <= RuleFiles.MAX_LENGTH) {
            embedded.append(embedded.isEmpty() ? ruleLine.strip() : ruleLine).append('\n');
        }
        return true;
    }

    /** The automaton, for which this may read a rule file. */
    Automaton resolve() {
        Rulestring rule = current();
        Automaton automaton = rule.automaton();
        if (automaton == null) {
            carried = parseEmbedded(rule.name());
            automaton = carried.isPresent() ? carried.get() : find(rule.name());
            parsed = new Rulestring(rule.name(), automaton, rule.markings(), rule.grid());
        }
        return automaton;
    }

    /** A sentence for a user who has edited a rule file, and may expect the pattern to follow it. */
    Optional<String> outdatedCopyNotice() {
        return carried.flatMap(rule -> Objects.requireNonNull(ruleFiles)
                .folderWithOtherVersionOf(rule)
                .map(folder -> "The pattern's own copy of the rule " + rule + " was used. It differs from " + rule
                        + ".rule in " + folder + "."));
    }

    /** The grid, as the automaton adjusts it. */
    Edges edges() {
        Automaton automaton = resolve();
        try {
            return automaton.adjusted(current().edges());
        } catch (RefusalException refusal) {
            throw override == null ? error(refusal) : refusal;
        }
    }

    private Optional<RuleTree> parseEmbedded(String name) {
        if (embedded.isEmpty()) {
            return Optional.empty();
        }
        Optional<RuleTree> rule = RuleFiles.parseEmbedded(name, embedded.toString(), embeddedLine);
        if (rule.isEmpty() && override == null) {
            throw Line.of(embeddedLine, "")
                    .error("this @RULE line does not name the pattern's rule, " + Line.quote(name));
        }
        return rule;
    }

    private Automaton find(String name) {
        try {
            return Objects.requireNonNull(ruleFiles).resolve(name);
        } catch (RefusalException refusal) {
            // A broken rule file's error has a line of its own.
            throw override == null && RuleFiles.isMissing(refusal) ? error(refusal) : refusal;
        }
    }

    private RefusalException error(RefusalException cause) {
        return line.error(String.valueOf(cause.getMessage()));
    }
}
