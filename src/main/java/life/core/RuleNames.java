package life.core;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Looks up a rule by name: the title of a {@link NamedRule}, or another name in common use. */
final class RuleNames {

    /** Each line has a rule and its names. These are accepted as input, but not listed in the rule picker. */
    private static final String OTHER_NAMES = """
            B3/S23, Conway, Conway's, Conway's Life, Conway Life, Conway's Game of Life, Game of Life, Standard
            B37/S23, DryLife
            B38/S23, Pedestrian Life
            B3/S238, EightLife
            B38/S238, HoneyLife
            B368/S238, LowDeath
            B357/S238, Pseudo Life
            B3/S023, DotLife
            B3/S13, LowLife
            B3/S1237, SnowLife
            B3/S12, Flock
            B3/S1234, Mazectric
            B37/S1234, Mazectric with Mice
            B37/S12345, Maze with Mice
            B368/S245, Move
            B2/S0, Live Free or Die
            B234/S, Serviettes
            B1/S1, Gnarl
            B1/S012345678, H-trees
            B25678/S5678, Iceballs
            B34/S456, Bacteria
            B345/S4567, Assimilation
            B3457/S4568, Gems
            B35678/S4678, Holstein
            B3678/S235678, Stains
            B45678/S2345, Walled Cities
            B5678/S45678, Vote
            B2n3/S23-q, LeapLife
            B2-a/S12, Just Friends
            """;

    private static final Map<String, String> NOTATIONS = new HashMap<>();

    static {
        for (NamedRule named : NamedRule.values()) {
            NOTATIONS.put(key(named.title()), named.notation());
        }
        for (String line : OTHER_NAMES.split("\n", -1)) {
            String[] fields = line.split(",", -1);
            for (int i = 1; i < fields.length; i++) {
                NOTATIONS.put(key(fields[i]), fields[0]);
            }
        }
    }

    private RuleNames() {}

    /** The B/S notation of the rule with this name. Letter case, spaces and punctuation are ignored. */
    static Optional<String> notationOf(String name) {
        return Optional.ofNullable(NOTATIONS.get(key(name)));
    }

    private static String key(String name) {
        StringBuilder key = new StringBuilder();
        for (char character : name.toLowerCase(Locale.ROOT)
                .replace("&", "and")
                .replace('×', 'x')
                .toCharArray()) {
            if (" -_'’".indexOf(character) < 0) {
                key.append(character);
            }
        }
        return key.toString();
    }
}
