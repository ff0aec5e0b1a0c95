package life.library.soup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import life.core.Board;
import life.core.Board.CellVisitor;
import life.core.Box;
import life.core.Point;
import life.core.error.RefusalException;

/**
 * Catagolue's 20 kinds of soup. C is a group of rotations and D a group with reflections, in orthogonal (+) or diagonal
 * (x) axes. The last digit says whether the centre is in a cell (1), on an edge (2) or at a corner (4). The four whose
 * names give a height and a width have no symmetry.
 */
public enum Symmetry {
    C1("C1", 16),
    C2_1("C2_1", 16, Isometry.halfTurn(0, 0)),
    C2_2("C2_2", 16, Isometry.halfTurn(0, 1)),
    C2_4("C2_4", 16, Isometry.halfTurn(1, 1)),
    C4_1("C4_1", 16, Isometry.quarterTurn(0)),
    C4_4("C4_4", 16, Isometry.quarterTurn(1)),
    D2_PLUS1("D2_+1", 16, Isometry.flipY(0)),
    D2_PLUS2("D2_+2", 16, Isometry.flipY(1)),
    D2_X("D2_x", 16, Isometry.TRANSPOSE),
    D4_PLUS1("D4_+1", 16, Isometry.flipY(0), Isometry.halfTurn(0, 0)),
    D4_PLUS2("D4_+2", 16, Isometry.flipY(0), Isometry.halfTurn(1, 0)),
    D4_PLUS4("D4_+4", 16, Isometry.flipY(1), Isometry.halfTurn(1, 1)),
    D4_X1("D4_x1", 16, Isometry.TRANSPOSE, Isometry.halfTurn(0, 0)),
    D4_X4("D4_x4", 16, Isometry.TRANSPOSE, Isometry.halfTurn(1, 1)),
    D8_1("D8_1", 16, Isometry.TRANSPOSE, Isometry.quarterTurn(0)),
    D8_4("D8_4", 16, Isometry.TRANSPOSE, Isometry.quarterTurn(1)),
    STRIP_8X32("8x32", 32),
    STRIP_4X64("4x64", 64),
    STRIP_2X128("2x128", 128),
    STRIP_1X256("1x256", 256);

    private final String label;
    private final int width;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed or shared.
    private final Isometry[] group;

    private final boolean hasDiagonalAxis;

    Symmetry(String label, int width, Isometry... generators) {
        this.label = label;
        this.width = width;
        this.group = Isometry.groupOf(generators);
        this.hasDiagonalAxis = List.of(generators).contains(Isometry.TRANSPOSE);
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
        Board.Builder symmetric = Board.builder();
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
        for (Isometry isometry : group) {
            part = part.flatMap(isometry.image(centred)::intersection);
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
        for (Isometry isometry : group) {
            visitor.visit(isometry.x(x, y), isometry.y(x, y));
        }
    }

    /** Catagolue's name for it. */
    @Override
    public String toString() {
        return label;
    }
}
