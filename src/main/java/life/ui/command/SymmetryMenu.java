package life.ui.command;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import life.library.soup.Symmetry;

/** The menu items that choose a symmetry, each with a plain name and then Catagolue's. */
public final class SymmetryMenu {

    private static final List<List<Symmetry>> GROUPS = List.of(
            List.of(Symmetry.C1),
            List.of(Symmetry.D2_PLUS1, Symmetry.D2_PLUS2, Symmetry.D2_X),
            List.of(Symmetry.C2_1, Symmetry.C2_2, Symmetry.C2_4, Symmetry.C4_1, Symmetry.C4_4),
            List.of(Symmetry.D4_PLUS1, Symmetry.D4_PLUS2, Symmetry.D4_PLUS4, Symmetry.D4_X1, Symmetry.D4_X4),
            List.of(Symmetry.D8_1, Symmetry.D8_4));

    private static final List<Symmetry> STRIPS =
            List.of(Symmetry.STRIP_8X32, Symmetry.STRIP_4X64, Symmetry.STRIP_2X128, Symmetry.STRIP_1X256);

    private SymmetryMenu() {}

    /** The submenu for Random. It has no strips, because Random fills the whole board. */
    static Menu forRandom(ObjectProperty<Symmetry> chosen) {
        Menu menu = new Menu("Random Symmetry");
        menu.getItems().setAll(symmetries(chosen));
        return menu;
    }

    /** Every kind of soup that can be searched. */
    public static List<MenuItem> forSearch(ObjectProperty<Symmetry> chosen) {
        Menu strips = new Menu("Long strips");
        STRIPS.forEach(strip -> strips.getItems().add(item(strip, chosen)));
        List<MenuItem> items = symmetries(chosen);
        items.addAll(List.of(new SeparatorMenuItem(), strips));
        return items;
    }

    /** Such as "Quarter turn (C4_1)". */
    public static String title(Symmetry symmetry) {
        return plainName(symmetry) + " (" + symmetry + ")";
    }

    /** The name says where the centre is, unless that is the middle of a cell. */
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

    private static List<MenuItem> symmetries(ObjectProperty<Symmetry> chosen) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Symmetry> group : GROUPS) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(symmetry -> items.add(item(symmetry, chosen)));
        }
        return items;
    }

    private static MenuItem item(Symmetry symmetry, ObjectProperty<Symmetry> chosen) {
        RadioMenuItem item = new RadioMenuItem(title(symmetry));
        item.setMnemonicParsing(false);
        chosen.subscribe(now -> item.setSelected(now == symmetry));
        item.setOnAction(event -> {
            item.setSelected(true);
            chosen.set(symmetry);
        });
        return item;
    }
}
