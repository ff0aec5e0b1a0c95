package life.core;

import java.util.Arrays;
import java.util.Optional;

/** The rules that the rule picker lists. {@link Rule#parse} accepts their titles. Later releases may add more. */
public enum NamedRule {
    LIFE("Life", "B3/S23", "Conway's original: gliders, guns and long-lived chaos."),
    HIGH_LIFE("HighLife", "B36/S23", "Much like Life, with a small pattern that copies itself."),
    DAY_AND_NIGHT("Day and Night", "B3678/S34678", "Live and dead behave alike, and gather into continents."),
    SEEDS("Seeds", "B2/S", "No cell survives, yet almost everything explodes."),
    LIFE_WITHOUT_DEATH("Life without Death", "B3/S012345678", "Ink blots that put out ladders."),
    MAZE("Maze", "B3/S12345", "Grows corridors that never change again."),
    CORAL("Coral", "B3/S45678", "Creeps outwards in a rough crust."),
    DIAMOEBA("Diamoeba", "B35678/S5678", "Solid diamonds with restless edges."),
    ANNEAL("Anneal", "B4678/S35678", "A dense soup melts into smooth blobs."),
    MORLEY("Morley", "B368/S245", "Calms down fast, and is rich in slow spaceships."),
    TWO_BY_TWO("2x2", "B36/S125", "Patterns of 2 × 2 blocks stay made of blocks."),
    THREE_FOUR_LIFE("3-4 Life", "B34/S34", "Many small oscillators; large soups boil for ever."),
    LONG_LIFE("LongLife", "B345/S5", "Small oscillators with enormous periods."),
    REPLICATOR("Replicator", "B1357/S1357", "Every pattern turns into copies of itself."),
    FREDKIN("Fredkin", "B1357/S02468", "Every pattern is copied, and the original returns too."),
    PERSIAN_RUG("Persian Rug", "B234/S", "A single block weaves a carpet."),
    PLOW_WORLD("Plow World", "B378/S012345678", "Nothing dies, and ladders plough outwards."),
    T_LIFE("tlife", "B3/S2-i34q", "Life with a twist that makes a small T fly."),
    ANTI_LIFE("AntiLife", "B0123478/S01234678", "Life's negative: dead cells on a living background.");

    private final String title;
    private final String notation;
    private final String summary;

    NamedRule(String title, String notation, String summary) {
        this.title = title;
        this.notation = notation;
        this.summary = summary;
    }

    /** The name of this rule, if it has one. */
    public static Optional<NamedRule> of(Rule rule) {
        String notation = rule.toString();
        return Arrays.stream(values())
                .filter(named -> named.notation.equals(notation))
                .findFirst();
    }

    public String title() {
        return title;
    }

    /** One line on what the rule does. */
    public String summary() {
        return summary;
    }

    String notation() {
        return notation;
    }

    public Rule rule() {
        return Rule.parse(notation);
    }
}
