package life.ui.board;

import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import life.ui.edit.DrawTool;
import life.ui.workspace.Active;

/** The column of tools beside the board. It marks the chosen one: the button whose command is the tool's. */
public final class ToolStripController {

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Active<DrawTool> drawTool;

    @FXML
    private Pane tools;

    public ToolStripController(Active<DrawTool> drawTool) {
        this.drawTool = drawTool;
    }

    @FXML
    void initialize() {
        drawTool.observe(DrawTool::toolProperty).subscribe(tool -> {
            for (Node button : tools.getChildren()) {
                button.pseudoClassStateChanged(CHOSEN, (tool + "_TOOL").equals(button.getUserData()));
            }
        });
    }
}
