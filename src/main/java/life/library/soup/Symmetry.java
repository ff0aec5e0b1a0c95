package life.library.soup;

import static life.core.Orientation.CLOCKWISE;
import static life.core.Orientation.FLIP_DIAGONAL;
import static life.core.Orientation.FLIP_TOP_BOTTOM;
import static life.core.Orientation.HALF_TURN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import life.core.Board;
import life.core.BoardBuilder;
import life.core.Box;
import life.core.CellVisitor;
import life.core.Orientation;
import life.core.Point;
import life.core.error.RefusalException;

/**
 * Catagolue's 20 kinds of soup. C is a group of rotations and D a group with reflections, in orthogonal (+) or diagonal
 * (x) axes. The last digit says whether the centre is in a cell (1), on an edge (2) or at a corner (4). The four whose
 * names give a height and a width have no symmetry.
 */
public enum Symmetry {
    C1("C1", 16),
    C2_1("C2_1", Centre.CELL, HALF_TURN),
    C2_2("C2_2", Centre.TOP_EDGE, HALF_TURN),
    C2_4("C2_4", Centre.CORNER, HALF_TURN),
    C4_1("C4_1", Centre.CELL, CLOCKWISE),
    C4_4("C4_4", Centre.CORNER, CLOCKWISE),
    D2_PLUS1("D2_+1", Centre.CELL, FLIP_TOP_BOTTOM),
    D2_PLUS2("D2_+2", Centre.TOP_EDGE, FLIP_TOP_BOTTOM),
    D2_X("D2_x", Centre.CELL, FLIP_DIAGONAL),
    D4_PLUS1("D4_+1", Centre.CELL, FLIP_TOP_BOTTOM, HALF_TURN),
    D4_PLUS2("D4_+2", Centre.LEFT_EDGE, FLIP_TOP_BOTTOM, HALF_TURN),
    D4_PLUS4("D4_+4", Centre.CORNER, FLIP_TOP_BOTTOM, HALF_TURN),
    D4_X1("D4_x1", Centre.CELL, FLIP_DIAGONAL, HALF_TURN),
    D4_X4("D4_x4", Centre.CORNER, FLIP_DIAGONAL, HALF_TURN),
    D8_1("D8_1", Centre.CELL, FLIP_DIAGONAL, CLOCKWISE),
    D8_4("D8_4", Centre.CORNER, FLIP_DIAGONAL, CLOCKWISE),
    STRIP_8X32("8x32", 32),
    STRIP_4X64("4x64", 64),
    STRIP_2X128("2x128", 128),
    STRIP_1X256("1x256", 256);

    /** Where the centre of symmetry is, on the cell (0, 0). */
    private enum Centre {
        CELL,
        LEFT_EDGE,
        TOP_EDGE,
        CORNER;

        /** The cell that an orientation about this centre takes (x, y) to. The sums are done in half cells. */
        Point image(Orientation orientation, long x, long y) {
            int left = this == LEFT_EDGE || this == CORNER ? 1 : 0;
            int up = this == TOP_EDGE || this == CORNER ? 1 : 0;
            Point fromCentre = orientation.apply(new Point(2 * x + left, 2 * y + up));
            return new Point((fromCentre.x() - left) / 2, (fromCentre.y() - up) / 2);
        }
    }

    private final String label;
    private final int width;
    private final Centre centreOfSymmetry;
    private final boolean hasDiagonalAxis;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed or shared.
    private final Orientation[] group;

    Symmetry(String label, int width) {
        this(label, width, Centre.CELL, List.of());
    }

    Symmetry(String label, Centre centre, Orientation... generators) {
        this(label, 16, centre, List.of(generators));
    }

    Symmetry(String label, int width, Centre centre, List<Orientation> generators) {
        this.label = label;
        this.width = width;
        this.centreOfSymmetry = centre;
        this.hasDiagonalAxis = generators.contains(FLIP_DIAGONAL);
        List<Orientation> products = new ArrayList<>(List.of(Orientation.IDENTITY));
        for (int i = 0; i < products.size(); i++) {
            for (Orientation generator : generators) {
                Orientation product = products.get(i).then(generator);
                if (!products.contains(product)) {
                    products.add(product);
                }
            }
        }
        this.group = products.toArray(Orientation[]::new);
    }

    /**
     * The symmetry with a name such as {@code D2_+1}, in either case.
     *
     * @throws RefusalException if there is none
     */
    public static Symmetry parse(String name) {
        return Arrays.stream(values())
                .filter(symmetry -> symmetry.label.equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new RefusalException("'" + name + "' is not a symmetry; they are "
                        + Arrays.stream(values()).map(Symmetry::toString).collect(Collectors.joining(", "))));
    }

    /** Whether it has any rotation or reflection. */
    public boolean isSymmetric() {
        return group.length > 1;
    }

    /**
     * Makes the cells in a box symmetric about the box's centre, and keeps their density: of each set of cells that map
     * to one another, one decides for all. A set that does not fit in the box is dead. Cells outside the box stay.
     */
    public Board symmetrise(Board board, Box box) {
        if (!isSymmetric()) {
            return board;
        }
        Point centre = box.centre();
        BoardBuilder symmetric = new BoardBuilder();
        board.cropped(box).forEachCell((x, y) -> {
            List<Point> images = new ArrayList<>();
            forEachImage(x - centre.x(), y - centre.y(), (dx, dy) -> images.add(centre.plus(dx, dy)));
            if (images.stream().allMatch(image -> box.contains(image) && comesNoLater(image, x, y))) {
                images.forEach(image -> symmetric.add(image.x(), image.y()));
            }
        });
        return board.erased(box).union(symmetric.build());
    }

    /** The part of a box that has this symmetry about the box's centre. A box one cell wide may have none. */
    public Optional<Box> symmetricPart(Box box) {
        Point centre = box.centre();
        Box centred = box.translated(-centre.x(), -centre.y());
        Optional<Box> part = Optional.of(centred);
        for (Orientation orientation : group) {
            Box image = Box.spanning(
                    centreOfSymmetry.image(orientation, centred.x(), centred.y()),
                    centreOfSymmetry.image(orientation, centred.right(), centred.bottom()));
            part = part.flatMap(image::intersection);
        }
        return part.map(found -> found.translated(centre.x(), centre.y()));
    }

    private static boolean comesNoLater(Point cell, long x, long y) {
        return cell.y() < y || (cell.y() == y && cell.x() <= x);
    }

    /** Visits the cells that one bit of a soup's hash makes alive. A cell may be visited more than once. */
    void forEachCellOf(int bit, CellVisitor visitor) {
        int x = bit & (width - 1);
        int y = bit >> Integer.numberOfTrailingZeros(width);
        if (!hasDiagonalAxis || x >= y) {
            forEachImage(x, y, visitor);
        }
        // These two would leave two quadrants empty, so the bits below the diagonal are turned to fill them.
        if ((this == D4_X1 || this == D4_X4) && x <= y) {
            forEachImage(y, this == D4_X1 ? -x : -1 - x, visitor);
        }
    }

    private void forEachImage(long x, long y, CellVisitor visitor) {
        for (Orientation orientation : group) {
            Point image = centreOfSymmetry.image(orientation, x, y);
            visitor.visit(image.x(), image.y());
        }
    }

    /** Catagolue's name for it. */
    @Override
    public String toString() {
        return label;
    }
}
