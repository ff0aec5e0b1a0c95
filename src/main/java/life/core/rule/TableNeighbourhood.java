package life.core.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.core.Point;

/** The neighbourhoods that a rule table can have. */
public enum TableNeighbourhood {
    VON_NEUMANN("vonNeumann", "N E S W", "rotate4", "rotate4reflect", "reflect_horizontal"),
    MOORE(
            "Moore",
            "N NE E SE S SW W NW",
            "rotate4",
            "rotate4reflect",
            "rotate8",
            "rotate8reflect",
            "reflect_horizontal"),
    HEXAGONAL("hexagonal", "N E SE S W NW", "rotate2", "rotate3", "rotate6", "rotate6reflect"),
    ONE_DIMENSIONAL("oneDimensional", "W E", "reflect");

    private final String spelling;
    private final String ring;
    private final String symmetries;

    TableNeighbourhood(String spelling, String ring, String... symmetries) {
        this.spelling = spelling;
        this.ring = ring;
        this.symmetries = String.join(" ", symmetries);
    }

    /** The offsets of a transition's inputs: the centre, and then the ring of neighbours. */
    public List<Point> inputs() {
        return offsetsOf("C " + ring);
    }

    /** Reads compass points with spaces between them. C is the centre. */
    static List<Point> offsetsOf(String compassPoints) {
        return Stream.of(compassPoints.split(" "))
                .map(compass -> new Point(offset(compass, "W", "E"), offset(compass, "N", "S")))
                .toList();
    }

    private static int offset(String compass, String negative, String positive) {
        return compass.contains(negative) ? -1 : compass.contains(positive) ? 1 : 0;
    }

    public List<String> symmetries() {
        return List.of(("none " + symmetries + " permute").split(" "));
    }

    /** The symmetric forms of a transition, each as the order of its inputs. They are not listed for {@code permute}. */
    List<int[]> forms(String symmetry) {
        int size = inputs().size() - 1;
        int turns = symmetry.startsWith("rotate") ? symmetry.charAt("rotate".length()) - '0' : 1;
        // A ring that starts at north is mirrored about its first cell, and the ring W E between its two cells.
        int mirror = this == ONE_DIMENSIONAL ? 1 : 0;
        List<int[]> forms = new ArrayList<>();
        for (int shift = 0; shift < size; shift += size / turns) {
            forms.add(form(size, shift, 1));
            if (symmetry.contains("reflect")) {
                forms.add(form(size, shift + mirror, -1));
            }
        }
        return forms;
    }

    private static int[] form(int size, int start, int direction) {
        int[] order = new int[size + 1];
        for (int i = 0; i < size; i++) {
            order[i + 1] = 1 + Math.floorMod(start + direction * i, size);
        }
        return order;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
