package life.find;

import static life.core.Orientation.CLOCKWISE;
import static life.core.Orientation.FLIP_DIAGONAL;
import static life.core.Orientation.FLIP_LEFT_RIGHT;
import static life.core.Orientation.FLIP_TOP_BOTTOM;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.core.Box;
import life.core.Orientation;
import life.core.Point;
import life.core.error.RefusalException;
import life.core.rule.Rule;

/** A symmetry that a pattern has about the middle of its box. */
public enum BoxSymmetry {
    NONE("none", "no symmetry"),
    LEFT_RIGHT("left-right", "mirrored left to right", FLIP_LEFT_RIGHT),
    TOP_BOTTOM("top-bottom", "mirrored top to bottom", FLIP_TOP_BOTTOM),
    BOTH_WAYS("both-ways", "mirrored both ways", FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM),
    /** The mirror runs from the top left to the bottom right. */
    DIAGONAL("diagonal", "mirrored diagonally", FLIP_DIAGONAL),
    HALF_TURN("half-turn", "the same after a half turn", Orientation.HALF_TURN),
    QUARTER_TURN("quarter-turn", "the same after a quarter turn", CLOCKWISE),
    ALL("all", "the same after any turn or flip", CLOCKWISE, FLIP_LEFT_RIGHT);

    private final String label;
    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Orientation> generators;

    BoxSymmetry(String label, String description, Orientation... generators) {
        this.label = label;
        this.description = description;
        this.generators = List.of(generators);
    }

    /** The symmetry with a name such as {@code left-right}. Any other name causes a {@link RefusalException}. */
    public static BoxSymmetry parse(String name) {
        return Stream.of(values())
                .filter(symmetry -> symmetry.label.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new RefusalException("'" + name + "' is not a symmetry; they are " + names()));
    }

    /** The names of all the symmetries, with commas between them. */
    public static String names() {
        return Stream.of(values()).map(BoxSymmetry::toString).collect(Collectors.joining(", "));
    }

    /** Such as {@code mirrored left to right}.  */
    public String description() {
        return description;
    }

    /** Whether it exchanges rows and columns. */
    public boolean needsSquare() {
        return generators.stream().anyMatch(Orientation::swapsAxes);
    }

    /** Whether a pattern keeps the symmetry when it is moved by (dx, dy). */
    public boolean allowsMove(int dx, int dy) {
        Point move = new Point(dx, dy);
        return generators.stream()
                .allMatch(orientation -> orientation.apply(move).equals(move));
    }

    /** Whether a pattern with this symmetry in one box has another symmetry in another. */
    boolean implies(Box box, BoxSymmetry other, Box otherBox) {
        Point cell = new Point(box.x() + 1, box.y()); // It lies on no axis of a box with sides of at least 4.
        return imagesOf(cell, box).containsAll(other.imagesOf(cell, otherBox));
    }

    /** Whether a pattern with the symmetry always keeps it under a rule. */
    boolean isKeptBy(Rule rule) {
        return generators.stream().allMatch(rule::hasSymmetry);
    }

    /** The cells that must be equal to a cell, starting with itself. */
    List<Point> imagesOf(Point cell, Box box) {
        List<Point> images = new ArrayList<>(List.of(cell));
        for (int i = 0; i < images.size(); i++) {
            for (Orientation orientation : generators) {
                Box turned = orientation.apply(box);
                Point image = orientation.apply(images.get(i)).plus(box.x() - turned.x(), box.y() - turned.y());
                if (!images.contains(image)) {
                    images.add(image);
                }
            }
        }
        return images;
    }

    /** Its name on the command line. */
    @Override
    public String toString() {
        return label;
    }
}
