package life.core.rule;

import static java.util.stream.Collectors.joining;
import static life.core.error.RefusalException.require;
import static life.core.rule.AutomatonNotation.match;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.error.RefusalException;

/**
 * Reads the spellings of a Larger than Life rule. These are all Bosco's rule: {@code R5,C0,M1,S34..58,B34..45,NM},
 * {@code 5,34,45,34,58}, Catagolue's {@code r5b34t45s34t58}, and {@code R5,C2,S33-57,B34-45}. The last does not count
 * the cell itself.
 */
final class LargerThanLifeNotation {

    private static final String RANGE_AND_STATES = "R(?<range>\\d{1,9}),C(?<states>\\d{1,9}),";
    private static final String SHAPE = "N(?<shape>[^,]+)(?:,(?<weights>\\p{XDigit}+)(?<grid>[HL]?))?";
    private static final String WITH_LIMITS =
            RANGE_AND_STATES + "M(?<middle>[01]),S(?<survival>\\d+\\.\\.\\d+),B(?<birth>\\d+\\.\\.\\d+)," + SHAPE;
    private static final String WITH_LISTS =
            RANGE_AND_STATES + "S(?<survival>[\\d,-]*),B(?<birth>[\\d,-]*?)(?:," + SHAPE + ")?";

    private LargerThanLifeNotation() {}

    static LargerThanLifeRule parse(String text) {
        String rule = inGollysSpelling(text.toUpperCase(Locale.ROOT));
        return match(WITH_LIMITS, rule)
                .map(parts -> read(parts, true))
                .or(() -> match(WITH_LISTS, rule).map(parts -> read(parts, false)))
                .orElseThrow(() -> new RefusalException(
                        "a Larger than Life rule looks like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45"));
    }

    private static String inGollysSpelling(String text) {
        Optional<Matcher> catagolue = match("(?:G(?<states>\\d+))?R(?<range>\\d{1,3})(?<counts>B.*)", text);
        if (catagolue.isEmpty()) {
            return text.replaceFirst("^(\\d+),(\\d+),(\\d+),(\\d+),(\\d+)$", "R$1,C0,M1,S$4..$5,B$2..$3,NM");
        }
        int range = Integer.parseInt(catagolue.get().group("range"));
        String counts = catagolue.get().group("counts");
        String mask = "(\\p{XDigit}{" + range * (range + 1) + "})";
        return "R" + range + ",C" + group(catagolue.get(), "states", "2")
                + match("B" + mask + "S" + mask + "(Z?)", counts)
                        .map(masks -> ",S" + (masks.group(3).isEmpty() ? "" : "0,") + listOf(masks.group(2)) + ",B"
                                + listOf(masks.group(1)))
                        .orElse(counts.replaceFirst("^B(\\d+)T(\\d+)S(\\d+)T(\\d+)$", ",M1,S$3..$4,B$1..$2,NM"));
    }

    /** Catagolue gives any set of counts in hexadecimal, with the lowest bit for 1. A final Z adds survival on 0. */
    private static String listOf(String mask) {
        BigInteger bits = new BigInteger("0" + mask, 16);
        return IntStream.range(0, bits.bitLength())
                .filter(bits::testBit)
                .mapToObj(bit -> String.valueOf(bit + 1))
                .collect(joining(","));
    }

    private static LargerThanLifeRule read(Matcher parts, boolean withLimits) {
        int states = Math.max(2, Integer.parseInt(parts.group("states")));
        require(states <= Automaton.MAX_STATES, "C must be from 0 to 256");
        boolean middle = withLimits && parts.group("middle").equals("1");
        WideNeighbourhood neighbourhood = new WideNeighbourhood(
                Integer.parseInt(parts.group("range")), group(parts, "shape", "M") + group(parts, "grid", ""), middle);
        String digits = group(parts, "weights", "");
        require(digits.isEmpty() || neighbourhood.shape().startsWith("W"), "only shape W can give states weights");
        List<Integer> stateWeights = stateWeights(digits, states);
        long most = neighbourhood.totalWeight() * stateWeights.stream().reduce(1, Math::max);
        CountSet birth = counts(parts.group("birth"), most);
        CountSet survival = counts(parts.group("survival"), most);
        require(!(middle && survival.contains(0)), "with M1 a live cell counts itself, so S starts at 1");

        String shape = ",N" + group(parts, "shape", "M") + (digits.isEmpty() ? "" : "," + digits + parts.group("grid"));
        String start = "R" + neighbourhood.radius() + ",C" + (states == 2 && withLimits ? 0 : states);
        String notation = withLimits
                ? start + ",M" + parts.group("middle") + ",S" + parts.group("survival") + ",B" + parts.group("birth")
                        + shape
                : start + ",S" + survival + ",B" + birth + (shape.equals(",NM") ? "" : shape);
        LargerThanLifeRule rule = new LargerThanLifeRule(notation, neighbourhood, stateWeights, birth, survival);
        if (birth.contains(0) || (stateWeights.get(0) > 0 && rule.nextState((x, y) -> 0) != 0)) {
            require(states == 2, "B0 needs two states");
            require(
                    !neighbourhood.shape().startsWith("W") || hasPlainWeights(rule),
                    "B0 cannot be used with negative weights or state weights");
        }
        return rule;
    }

    /** Whether inverting every cell turns a count into the total less that count, which the emulation of B0 needs. */
    private static boolean hasPlainWeights(LargerThanLifeRule rule) {
        int range = rule.range();
        return rule.stateWeights().equals(List.of(0, 1))
                && IntStream.rangeClosed(-range, range)
                        .allMatch(y -> IntStream.rangeClosed(-range, range)
                                .allMatch(x -> rule.neighbourhood().weight(x, y) >= 0));
    }

    private static List<Integer> stateWeights(String digits, int states) {
        require(
                digits.isEmpty() || digits.length() == states,
                "it needs one weight for each of its " + states + " states");
        return IntStream.range(0, states)
                .mapToObj(state -> digits.isEmpty() ? (state == 1 ? 1 : 0) : Character.digit(digits.charAt(state), 16))
                .toList();
    }

    private static CountSet counts(String list, long most) {
        return new CountSet(Stream.of(list.replace("..", "-").split(",", -1))
                .filter(item -> !item.isEmpty())
                .map(item -> interval(item, most))
                .toList());
    }

    private static CountSet.Interval interval(String item, long most) {
        Matcher limits = match("(?<first>\\d{1,15})(?:-(?<last>\\d{1,15}))?", item)
                .orElseThrow(() -> new RefusalException("counts look like 4 or 6-9"));
        long first = Long.parseLong(limits.group("first"));
        long last = Long.parseLong(group(limits, "last", limits.group("first")));
        require(first <= last, "the counts " + first + " to " + last + " are in the wrong order");
        require(last <= most, "a count cannot be above " + most + " in this neighbourhood");
        return new CountSet.Interval(first, last);
    }

    private static String group(Matcher parts, String name, String otherwise) {
        return Objects.requireNonNullElse(parts.group(name), otherwise);
    }
}
