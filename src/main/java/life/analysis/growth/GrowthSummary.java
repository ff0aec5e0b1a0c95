package life.analysis.growth;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import life.analysis.Census.ObjectCount;
import life.analysis.Classification;
import life.analysis.objects.Cycle;
import life.text.Counts;
import life.text.Speeds;

/** Describes growing objects in words. */
public final class GrowthSummary {

    private static final int MAX_KINDS_LISTED = 3;

    private GrowthSummary() {}

    /** A line for each kind, such as {@code Gosper glider gun: a gun that fires a glider every 30 generations}. */
    public static List<String> lines(List<GrowingObject> objects) {
        return objects.stream()
                .collect(groupingBy(GrowthSummary::line, LinkedHashMap::new, counting()))
                .entrySet()
                .stream()
                .map(kind -> kind.getValue() == 1 ? kind.getKey() : kind.getValue() + " × " + kind.getKey())
                .toList();
    }

    private static String line(GrowingObject object) {
        String what = object.emission()
                .map(emission -> object.type().label() + " that " + action(object.type(), emission))
                .orElse("pattern that grows at a steady rate");
        return (object.name() == null ? "A " : object.name() + ": a ") + what + " (" + object.apgcode() + ")";
    }

    private static String action(GrowingObject.Type type, Emission emission) {
        Cycle cycle = emission.cycle();
        String output = (type == GrowingObject.Type.PUFFER ? "leaves " : "fires ")
                + list(emission.objects())
                + (cycle.period() == 1
                        ? " every generation"
                        : " every " + Counts.grouped(cycle.period()) + " generations");
        return cycle.moves() ? output + ", moving at " + Speeds.of(cycle.period(), cycle.dx(), cycle.dy()) : output;
    }

    /** Such as "4 × block, a glider and 7 other objects". */
    private static String list(List<ObjectCount> kinds) {
        int listed = kinds.size() <= MAX_KINDS_LISTED + 1 ? kinds.size() : MAX_KINDS_LISTED;
        List<String> items = new ArrayList<>(
                kinds.stream().limit(listed).map(GrowthSummary::item).toList());
        if (listed < kinds.size()) {
            items.add(Counts.grouped(kinds.stream()
                            .skip(listed)
                            .mapToLong(ObjectCount::count)
                            .sum()) + " other objects");
        }
        String last = items.remove(items.size() - 1);
        return items.isEmpty() ? last : String.join(", ", items) + " and " + last;
    }

    private static String item(ObjectCount kind) {
        Classification object = kind.classification();
        String name = Objects.requireNonNullElse(object.name(), object.kind().label());
        String noun = name.matches("[A-Z][a-z].*") ? Character.toLowerCase(name.charAt(0)) + name.substring(1) : name;
        return (kind.count() > 1 || noun.matches(".*[^s]s")
                        ? Counts.grouped(kind.count()) + " × "
                        : noun.matches("[aeiou].*") ? "an " : "a ")
                + noun;
    }
}
