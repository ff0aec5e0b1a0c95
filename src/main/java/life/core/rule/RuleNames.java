package life.core.rule;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The common names of rules, in every family. */
public final class RuleNames {

    /** Each line has a rule as files write it, and then its names. */
    private static final String NAMES = """
            B3/S23; Life; Conway; Conway's; Conway's Life; Conway Life; Conway's Game of Life; Game of Life; Standard
            B36/S23; HighLife
            B3678/S34678; Day and Night
            B2/S; Seeds
            B3/S012345678; Life without Death
            B3/S12345; Maze
            B3/S45678; Coral
            B35678/S5678; Diamoeba
            B4678/S35678; Anneal
            B368/S245; Morley; Move
            B36/S125; 2x2
            B34/S34; 3-4 Life
            B345/S5; LongLife
            B1357/S1357; Replicator
            B1357/S02468; Fredkin
            B234/S; Persian Rug; Serviettes
            B378/S012345678; Plow World
            B3/S2-i34q; tlife
            B0123478/S01234678; AntiLife
            B37/S23; DryLife
            B38/S23; Pedestrian Life
            B3/S238; EightLife
            B38/S238; HoneyLife
            B368/S238; LowDeath
            B357/S238; Pseudo Life
            B3/S023; DotLife
            B3/S13; LowLife
            B3/S1237; SnowLife
            B3/S12; Flock
            B3/S1234; Mazectric
            B37/S1234; Mazectric with Mice
            B37/S12345; Maze with Mice
            B2/S0; Live Free or Die
            B1/S1; Gnarl
            B1/S012345678; H-trees
            B25678/S5678; Iceballs
            B34/S456; Bacteria
            B345/S4567; Assimilation
            B3457/S4568; Gems
            B35678/S4678; Holstein
            B3678/S235678; Stains
            B45678/S2345; Walled Cities
            B5678/S45678; Vote
            B2n3/S23-q; LeapLife
            B2-a/S12; Just Friends
            B2/S34H; Hexagonal Life
            2367/3457/5; Banners
            23/23/8; BelZhab
            145678/23/8; BelZhab Sediment
            234/34678/24; Bloomerang
            345/24/25; Bombers
            6/246/3; Brain 6
            /2/3; Brian's Brain
            0235678/3468/9; Burst
            235678/3468/9; Burst II
            124567/378/4; Caterpillars
            05678/24567/6; Chenille
            2345/1234/8; Circuit Genesis
            23/2/8; Cooties
            012478/36/18; Ebb and Flow
            012468/37/18; Ebb and Flow II
            2/2/25; Faders
            2/13/21; Fireworks
            347/23/8; Flaming Starbows
            12/34/3; Frogs
            356/23/6; Frozen Spirals
            035678/245678/7; Glisserati
            035678/245678/5; Glissergy
            12345/45678/8; Lava
            012345/458/3; Lines
            345/3/6; Living on the Edge
            01245678/3/8; Meteor Guns
            45678/2478/25; Nova
            3/2/4; OrthoGo
            345/34/6; Prairie on Fire
            2/23/8; RainZha
            3467/2678/6; Rake
            45678/25678/4; SediMental
            03467/25/6; Snake
            13458/38/6; Soft Freeze
            2/234/5; Spirals
            345/2/4; Star Wars
            3456/2/6; Sticks
            23/34/8; Swirl
            1234/34/48; Thrill Grill
            345/26/5; Transers
            0345/26/6; Transers II
            345/34678/5; Wanderers
            3467/25/6; Worms
            1456/2356/16; Xtasy
            R5,C0,M1,S34..58,B34..45,NM; Bosco's Rule; Bosco; Bugs
            R10,C0,M1,S123..212,B123..170,NM; Bugsmovie
            R8,C0,M0,S163..223,B74..252,NM; Globe
            R4,C0,M1,S41..81,B41..81,NM; Majority
            R7,C0,M1,S113..225,B113..225,NM; Majorly
            R10,C255,M1,S2..3,B3..3,NM; ModernArt
            R7,C0,M1,S100..200,B75..170,NM; Waffle
            W30; Rule 30
            W90; Rule 90
            W110; Rule 110
            Langtons-Ant; Langton's Ant
            """;

    private static final Pattern IGNORED = Pattern.compile("[-_'’ ]");
    private static final Map<String, String> NOTATIONS = new HashMap<>();

    static {
        for (String line : NAMES.split("\n", -1)) {
            String[] fields = line.split(";", -1);
            for (int i = 1; i < fields.length; i++) {
                NOTATIONS.put(key(fields[i]), fields[0]);
            }
        }
    }

    private RuleNames() {}

    /** The rule with this name, as files write it. Letter case, spaces and punctuation are ignored. */
    public static Optional<String> notationOf(String name) {
        return Optional.ofNullable(NOTATIONS.get(key(name)));
    }

    private static String key(String name) {
        return IGNORED.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll("")
                .replace("&", "and")
                .replace('×', 'x');
    }
}
