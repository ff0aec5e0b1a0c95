package life.analysis.growth;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Rule;
import life.engine.Engine;
import life.library.Library;
import org.jspecify.annotations.Nullable;

/**
 * A gun, a puffer or another pattern whose population grows linearly.
 *
 * @param apgcode Catagolue's {@code yl} code of the object when it is run alone
 * @param name null if it has no known name
 * @param emission empty for {@link Type#OTHER}
 * @param picture the object on an infinite board, without what it has emitted, with its top-left corner at the origin
 */
public record GrowingObject(String apgcode, @Nullable String name, Optional<Emission> emission, Board picture) {

    /** The names of the growing objects of Conway's rule. */
    static final Map<String, String> NAMES_BY_APGCODE = Library.readTable(GrowingObject.class, "names.tsv")
            .collect(Collectors.toUnmodifiableMap(row -> row[0], row -> row[1]));

    /** How an object grows. */
    public enum Type {
        /** It stays in place and emits spaceships. */
        GUN("gun"),
        /** It moves and emits only spaceships. */
        RAKE("rake"),
        /** It moves and leaves objects that stay in place, with or without spaceships. */
        PUFFER("puffer"),
        /** It does not emit separate objects: a wickstretcher, for example. */
        OTHER("linear growth");

        private final String label;

        Type(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /**
     * Everything that grows on a board, now or within {@code limit} generations, in the order of their apgcodes. Four
     * switch engines are four elements. The list is empty unless it accounts for all of the board's growth. Work is
     * limited by counting cells and generations, so the result is the same on every machine.
     *
     * <p>On a bounded grid, or among walls, these are the objects that would grow on an open plane, and that work where they are for the
     * next two periods.
     */
    public static List<GrowingObject> findAll(Moment moment, long limit, Engine engine, CancellationToken token) {
        return new GrowthSearch(moment, limit, engine, token).find();
    }

    /** The name of the object that has a {@code yl} code under a rule, if it is known. */
    public static Optional<String> nameOf(String apgcode, Rule rule) {
        return Optional.ofNullable(NAMES_BY_APGCODE.get(apgcode)).filter(name -> rule.equals(Rule.LIFE));
    }

    static GrowingObject of(GrowthCode code, Optional<Emission> emission, Board cells) {
        String name = nameOf(code.text(), cells.rule()).orElse(null);
        Board picture =
                cells.bounds().map(box -> cells.translated(-box.x(), -box.y())).orElseThrow();
        return new GrowingObject(code.text(), name, emission, picture);
    }

    public Type type() {
        return emission.map(
                        found -> !found.cycle().moves() ? Type.GUN : found.isOnlySpaceships() ? Type.RAKE : Type.PUFFER)
                .orElse(Type.OTHER);
    }
}
