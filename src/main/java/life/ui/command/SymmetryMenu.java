package life.ui.command;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.MenuItem;
import life.library.soup.Symmetry;

/** The menu items that choose a symmetry, each with a plain name and then Catagolue's. */
public final class SymmetryMenu {

    private SymmetryMenu() {}

    /** A few symmetries that suit a board with an even width and height, as the first board has. */
    public static List<MenuItem> commonest(ObjectProperty<Symmetry> chosen) {
        return MenuItems.choices(
                List.of(Symmetry.C1, Symmetry.D2_PLUS2, Symmetry.D4_PLUS4, Symmetry.D8_4, Symmetry.C2_4, Symmetry.C4_4),
                symmetry -> plainName(symmetry).replaceFirst(",.*", ""),
                chosen,
                chosen::set);
    }

    /** The items for Random. It has no strips, because Random fills the whole board. */
    public static List<MenuItem> forRandom(ObjectProperty<Symmetry> chosen) {
        return MenuItems.grouped(
                items(chosen, Symmetry.C1),
                items(chosen, Symmetry.D2_PLUS1, Symmetry.D2_PLUS2, Symmetry.D2_X),
                items(chosen, Symmetry.C2_1, Symmetry.C2_2, Symmetry.C2_4, Symmetry.C4_1, Symmetry.C4_4),
                items(chosen, Symmetry.D4_PLUS1, Symmetry.D4_PLUS2, Symmetry.D4_PLUS4, Symmetry.D4_X1, Symmetry.D4_X4),
                items(chosen, Symmetry.D8_1, Symmetry.D8_4));
    }

    /** Every kind of soup that can be searched. */
    public static List<MenuItem> forSearch(ObjectProperty<Symmetry> chosen) {
        List<MenuItem> strips =
                items(chosen, Symmetry.STRIP_8X32, Symmetry.STRIP_4X64, Symmetry.STRIP_2X128, Symmetry.STRIP_1X256);
        return MenuItems.grouped(forRandom(chosen), List.of(MenuItems.menu("Long strips", strips)));
    }

    /** Such as "Quarter turn (C4_1)". */
    public static String title(Symmetry symmetry) {
        return plainName(symmetry) + " (" + symmetry + ")";
    }

    /** A suffix such as "on a corner" says where the centre of symmetry is. Without one, it is the middle of a cell. */
    private static String plainName(Symmetry symmetry) {
        return switch (symmetry) {
            case C1 -> "No symmetry";
            case D2_PLUS1 -> "Mirror";
            case D2_PLUS2 -> "Mirror, between cells";
            case D2_X -> "Diagonal mirror";
            case C2_1 -> "Half turn";
            case C2_2 -> "Half turn, on an edge";
            case C2_4 -> "Half turn, on a corner";
            case C4_1 -> "Quarter turn";
            case C4_4 -> "Quarter turn, on a corner";
            case D4_PLUS1 -> "Two mirrors";
            case D4_PLUS2 -> "Two mirrors, on an edge";
            case D4_PLUS4 -> "Two mirrors, on a corner";
            case D4_X1 -> "Two diagonal mirrors";
            case D4_X4 -> "Two diagonal mirrors, on a corner";
            case D8_1 -> "Four mirrors";
            case D8_4 -> "Four mirrors, on a corner";
            case STRIP_8X32, STRIP_4X64, STRIP_2X128, STRIP_1X256 -> "Strip";
        };
    }

    private static List<MenuItem> items(ObjectProperty<Symmetry> chosen, Symmetry... symmetries) {
        return MenuItems.choices(List.of(symmetries), SymmetryMenu::title, chosen, chosen::set);
    }
}
