package life.ui;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;

/**
 * The root of the scene. In full screen it magnifies the window's content, so that text can be read from across a room.
 * The content is laid out smaller and then scaled, which keeps every proportion as it is in a window.
 */
final class FullScreen extends Region {

    private static final PseudoClass FULL_SCREEN = PseudoClass.getPseudoClass("full-screen");

    /** The content is never given less room than this. */
    private static final double LEAST_WIDTH = 900;

    private static final double LEAST_HEIGHT = 540;

    private final Stage stage;
    private final Node content;
    private final Scale magnification = new Scale(1, 1);

    FullScreen(Stage stage, Node content) {
        this.stage = stage;
        this.content = content;
        getChildren().add(content);
        content.getTransforms().add(magnification);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        stage.fullScreenProperty().subscribe(on -> {
            pseudoClassStateChanged(FULL_SCREEN, on);
            requestLayout();
        });
    }

    @Override
    protected void layoutChildren() {
        double room = Math.min(getWidth() / LEAST_WIDTH, getHeight() / LEAST_HEIGHT);
        double factor = stage.isFullScreen() ? Math.max(1, Math.floor(2 * room) / 2) : 1;
        magnification.setX(factor);
        magnification.setY(factor);
        content.resize(getWidth() / factor, getHeight() / factor);
    }
}
