package life.ui.help;

import javafx.fxml.FXML;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import life.core.Board;
import life.core.Point;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The help page: the rules in pictures, and a glossary. */
public final class HelpController {

    @FXML
    private ScrollPane help;

    @FXML
    private FlowPane rules;

    @FXML
    private GridPane glossary;

    @FXML
    void initialize() {
        rules.getChildren()
                .setAll(
                        rule("O..\n.O.\n...", "Lonely", "A live cell with fewer than 2 live neighbours dies."),
                        rule("O..\n.OO\n.O.", "Happy", "A live cell with 2 or 3 live neighbours lives on."),
                        rule("O.O\nOO.\n.OO", "Overcrowded", "A live cell with more than 3 live neighbours dies."),
                        rule(".O.\nO..\n..O", "Born", "An empty cell with exactly 3 live neighbours comes to life."));
        help.addEventFilter(KeyEvent.KEY_PRESSED, this::scrollByPage);
        fillGlossary();
    }

    /** A scroll pane's own Page Up and Page Down move only two lines. */
    private void scrollByPage(KeyEvent event) {
        if (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN) {
            double visible = help.getViewportBounds().getHeight();
            double page = 0.9
                    * visible
                    / Math.max(1, help.getContent().getLayoutBounds().getHeight() - visible);
            double position = help.getVvalue() + (event.getCode() == KeyCode.PAGE_UP ? -page : page);
            help.setVvalue(Math.max(0, Math.min(1, position)));
            event.consume();
        }
    }

    private void fillGlossary() {
        define("Generation", "One turn of the game, in which every cell follows the rules once.");
        define("Population", "The number of live cells.");
        define("Still life", "A pattern that never changes, such as the block.");
        define("Oscillator", "A pattern that repeats in one place, such as the blinker.");
        define("Period", "The number of generations that a pattern takes to repeat. The blinker's is 2, written p2.");
        define("Spaceship", "A pattern that moves as it repeats. The smallest is the glider.");
        define("c/4", "A speed: one cell in 4 generations. The speed c is one cell in every generation.");
        define("Gun", "A pattern that stays in place and sends out spaceships for ever.");
        define("Puffer", "A pattern that moves and leaves other patterns behind it.");
        define("Eater", "A still life that destroys a glider that hits it, and then mends itself.");
        define("Methuselah", "A small pattern that takes a long time to settle.");
        define("Settled", "Nothing new will happen: all that is left stays still, repeats or flies away.");
        define(
                "Soup, ash",
                "A soup is a random start, and its ash is what is left when it has settled. Discover searches ash.");
        define("Heat", "How many cells are born or die in a generation, on average.");
        define("Volatility", "Of the cells that an oscillator uses, the share that ever change.");
        define("Piece", "Cells that you have pasted or picked up. They float above the board until you put them down.");
        define("B3/S23", "Life's rule in short: a cell is Born with 3 live neighbours, and Survives with 2 or 3.");
        define(
                "RLE, apgcode",
                "Two ways to write a pattern as text. Copy gives RLE. An apgcode, such as xq4_153, names one object.");
    }

    private void define(String term, String meaning) {
        Label name = styled(new Label(term), "text-bold");
        name.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setValignment(name, VPos.TOP);
        Label explanation = new Label(meaning);
        explanation.setWrapText(true);
        explanation.setMinHeight(Region.USE_PREF_SIZE);
        glossary.addRow(glossary.getRowCount(), name, explanation);
    }

    /** A card that shows 3 × 3 cells and their next generation. They must give birth to no cell outside that square. */
    private static Node rule(String cells, String title, String words) {
        Board before = Board.fromPicture(cells);
        HBox pictures = new HBox(picture(before), new FontIcon(Feather.ARROW_RIGHT), picture(before.next()));
        Label explanation = new Label(words);
        explanation.setWrapText(true);
        return styled(
                new VBox(styled(pictures, "pictures"), styled(new Label(title), "text-bold"), explanation),
                "rule-card");
    }

    private static Node picture(Board cells) {
        TilePane picture = styled(new TilePane(), "neighbourhood-picture");
        for (int place = 0; place < 9; place++) {
            boolean centre = place == 4;
            boolean alive = cells.isAlive(new Point(place % 3, place / 3));
            picture.getChildren()
                    .add(styled(styled(new Region(), centre ? "centre" : "neighbour"), alive ? "alive" : "dead"));
        }
        return picture;
    }

    private static <N extends Node> N styled(N node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }
}
