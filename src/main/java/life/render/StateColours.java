package life.render;

import static life.render.Colours.blend;

import java.util.List;
import life.core.rule.Automaton;
import life.core.rule.GenerationsRule;
import life.core.rule.HistoryRule;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.RuleFile;

/** The ARGB colour of each state of an automaton, in one theme. Empty cells always have the theme's background. */
public record StateColours(Automaton automaton, Palette palette) {

    /** The least contrast ratio between the background and a state that is not meant to recede. */
    static final double MIN_CONTRAST = 2;

    private static final int TEAL = 0xFF2BB3B1;
    private static final int VIOLET = 0xFF9A7FD1;
    private static final int GOLD = 0xFFDDA600;
    private static final int GREY = 0xFF808892;

    /** For states with no colour of their own. They are from Okabe and Ito's palette for colour-blind readers. */
    private static final List<Integer> DISTINCT =
            List.of(0xFFE69F00, 0xFF009E73, 0xFFCC79A7, 0xFFD55E00, 0xFFF0E442, 0xFF0072B2, GREY);

    public int of(int state) {
        if (state == 0 || automaton.states() == 2 || palette.isOverlay()) {
            return state == 0 ? palette.dead() : palette.alive();
        }
        if (automaton instanceof RuleFile file && file.colour(state).isPresent()) {
            return fromFile(file, state);
        }
        if (state == 1) {
            return palette.alive();
        }
        if (automaton instanceof GenerationsRule || automaton instanceof LargerThanLifeRule) {
            return decaying((state - 2.0) / Math.max(1, automaton.states() - 3));
        }
        return automaton instanceof HistoryRule ? history(state) : distinct(state - 2);
    }

    /** Teal that turns violet as it fades. The age is from 0 to 1. */
    private int decaying(double age) {
        return blend(palette.dead(), blend(TEAL, VIOLET, age), 0.62 - 0.38 * age);
    }

    /** A dead cell has a faint version of the colour that it has when alive. */
    private int history(int state) {
        return switch (state) {
            case 2 -> blend(palette.dead(), palette.alive(), 0.2);
            case 3 -> GOLD;
            case 4 -> blend(palette.dead(), GOLD, 0.35);
            case 5 -> Colours.isDark(palette.dead()) ? 0xFFFFF6DC : 0xFF7A3E00;
            case HistoryRule.WALL -> blend(palette.dead(), GREY, 0.75);
            default -> blend(palette.dead(), distinct((state - 5) / 2), state % 2 == 1 ? 1 : 0.4);
        };
    }

    /** After the first seven, the colours return darker and lighter in turn. */
    private int distinct(int index) {
        int round = index / DISTINCT.size();
        int colour = DISTINCT.get(index % DISTINCT.size());
        return visible(blend(colour, round % 2 == 1 ? Colours.BLACK : Colours.WHITE, round * 0.382 % 0.55));
    }

    /** Greys are inverted if the file was made for the opposite background, so that white on black is black on white. */
    private int fromFile(RuleFile file, int state) {
        int colour = Colours.BLACK | file.colour(state).orElseThrow();
        boolean opposite = Colours.isDark(file.colour(0).orElse(0)) != Colours.isDark(palette.dead());
        return visible(opposite && Colours.isGrey(colour) ? colour ^ 0xFFFFFF : colour);
    }

    private int visible(int colour) {
        return Colours.withContrast(colour, palette.dead(), MIN_CONTRAST);
    }
}
