package life.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import life.analysis.Census.ObjectCount;
import life.analysis.Classification;

/** Puts objects into English sentences. */
final class Wording {

    private static final int MAX_KINDS = 3;

    private Wording() {}

    /** Such as "The glider is eaten" or "2 gliders are eaten". */
    static String eaten(List<Classification> ships) {
        List<String> nouns = ships.stream().map(Wording::noun).distinct().toList();
        String noun = nouns.size() == 1 ? nouns.get(0) : "spaceship";
        return ships.size() == 1 ? "The " + noun + " is eaten" : counted(ships.size(), noun) + " are eaten";
    }

    /** Such as "a block and 2 blinkers". Beyond three kinds, the rarer ones are only counted. */
    static String list(List<ObjectCount> entries) {
        int named = entries.size() <= MAX_KINDS ? entries.size() : MAX_KINDS - 1;
        List<String> parts = new ArrayList<>();
        entries.subList(0, named).forEach(entry -> parts.add(counted(entry.count(), noun(entry.classification()))));
        int others = entries.stream().skip(named).mapToInt(ObjectCount::count).sum();
        if (others > 0) {
            parts.add(others + " other objects");
        }
        String last = parts.remove(parts.size() - 1);
        return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
    }

    /** Its name, in lower case unless that is a person's or an abbreviation, or else its kind. */
    private static String noun(Classification object) {
        String name = object.name();
        if (name == null) {
            return object.kind().label();
        }
        return name.matches("[A-Z][a-z][^']*")
                ? name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1)
                : name;
    }

    private static String counted(int count, String noun) {
        if (count == 1) {
            return (noun.matches("(?i)[aeiou].*") ? "an " : "a ") + noun;
        }
        if (noun.endsWith("loaf")) {
            return count + " " + noun.replaceFirst("f$", "ves");
        }
        boolean regular = noun.matches("[a-z-]+( [a-z]+)?(?<![hsxy])");
        return regular ? count + " " + noun + "s" : count + " × " + noun;
    }
}
