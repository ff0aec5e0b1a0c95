package life.format.rule;

import static life.text.Failures.quote;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.rule.Automaton;
import life.core.rule.RuleTable;
import life.core.rule.RuleTable.Term;
import life.core.rule.TableNeighbourhood;
import org.jspecify.annotations.Nullable;

/** Parses an {@code @TABLE} section: three settings, and then variables and transitions. */
final class TableParser {

    private static final int MAX_VARIABLES = 20_000;

    private static final Pattern SETTING = Pattern.compile("(?i)(n_states|neighbou?rhood|symmetries) ?: ?(.*)");
    private static final Pattern VARIABLE = Pattern.compile("(?i)var ([^ ={},]++) ?=? ?\\{?([^{}]*+)\\}?");
    private static final Pattern SEPARATOR = Pattern.compile("[ ,]+");

    /** The variables and the states, by name. A variable whose name is a number hides that state. */
    private final Map<String, Term> terms = new HashMap<>();

    private final List<List<Term>> transitions = new ArrayList<>();
    private int states;
    private @Nullable TableNeighbourhood neighbourhood;
    private @Nullable RuleLine symmetry;
    private int inputs;
    private int variables;

    private TableParser() {}

    static RuleTable parse(RuleSection section) {
        TableParser parser = new TableParser();
        section.body().forEach(parser::parseLine);
        return parser.table(section.heading());
    }

    private void parseLine(RuleLine line) {
        Matcher setting = SETTING.matcher(line.text());
        if (setting.matches()) {
            parseSetting(setting.group(1).toLowerCase(Locale.ROOT), new RuleLine(line.number(), setting.group(2)));
            return;
        }
        if (inputs == 0) {
            inputs = table(line).inputs().size();
        }
        if (line.text().regionMatches(true, 0, "var ", 0, "var ".length())) {
            parseVariable(line);
        } else {
            parseTransition(line);
        }
    }

    private void parseSetting(String key, RuleLine value) {
        if (key.equals("symmetries")) {
            symmetry = value;
        } else if (inputs > 0) {
            throw value.error(key + " must come before the variables and transitions");
        } else if (key.equals("n_states")) {
            states = value.parseNumber(value.text(), key, 2, Automaton.MAX_STATES);
        } else {
            neighbourhood = oneOf(List.of(TableNeighbourhood.values()), value, "the neighborhood");
        }
    }

    /** The table so far. If a setting is missing, the error is on the given line. */
    private RuleTable table(RuleLine line) {
        if (states == 0 || neighbourhood == null || symmetry == null) {
            String missing = states == 0 ? "n_states" : neighbourhood == null ? "neighborhood" : "symmetries";
            throw line.error("the table needs a line '" + missing + ":' above its variables and transitions");
        }
        String chosen = oneOf(neighbourhood.symmetries(), symmetry, "the symmetries of " + neighbourhood);
        return new RuleTable(states, neighbourhood, chosen, transitions);
    }

    private static <T> T oneOf(List<T> choices, RuleLine value, String what) {
        List<String> names = choices.stream().map(Object::toString).toList();
        return choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(value.text()))
                .findFirst()
                .orElseThrow(() -> value.error(
                        what + " must be one of " + String.join(", ", names) + ", not " + quote(value.text())));
    }

    private void parseVariable(RuleLine line) {
        Matcher parts = VARIABLE.matcher(line.text());
        if (++variables > MAX_VARIABLES) {
            throw line.error("the table is past the limit of 20,000 variables");
        }
        List<Integer> values = new ArrayList<>();
        BitSet listed = new BitSet();
        split(parts.matches() ? parts.group(2) : "").distinct().forEach(name -> {
            for (Integer value : term(name, line).values()) {
                if (!listed.get(value)) {
                    listed.set(value);
                    values.add(value);
                }
            }
        });
        if (values.isEmpty()) {
            throw line.error("a variable looks like var a={0,1,2}");
        }
        terms.put(parts.group(1), Term.of(parts.group(1), values));
    }

    private void parseTransition(RuleLine line) {
        String text = line.text();
        if (text.contains("{")) {
            throw line.error("a set of states needs a name, as in var a={0,1,2}, before a transition can use it");
        }
        // With at most 10 states, digits need no commas between them.
        boolean isBareDigits = states <= 10 && !text.contains(",") && text.matches("\\d{2}.*");
        List<String> names = (isBareDigits ? text.replace(" ", "").chars().mapToObj(Character::toString) : split(text))
                .limit(inputs + 1)
                .toList();
        if (names.size() <= inputs) {
            throw line.error(quote(text) + " is not a transition, which has " + inputs + " inputs and an output");
        }
        List<Term> found = names.stream().map(name -> term(name, line)).toList();
        Term output = found.get(inputs);
        if (output.values().size() > 1 && names.indexOf(output.name()) == inputs) {
            throw line.error("the output " + quote(output.name()) + " has several values, and is not among the inputs");
        }
        transitions.add(found);
    }

    private Term term(String name, RuleLine line) {
        return terms.computeIfAbsent(name, unknown -> {
            if (!RuleLine.isNumber(name)) {
                throw line.error(quote(name) + " is neither a state nor a variable that is defined above");
            }
            return Term.of(name, List.of(line.parseNumber(name, "a state", 0, states - 1)));
        });
    }

    private static Stream<String> split(String list) {
        return SEPARATOR.splitAsStream(list).filter(name -> !name.isEmpty());
    }
}
