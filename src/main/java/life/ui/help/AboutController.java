package life.ui.help;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import life.io.Resources;
import life.text.Version;

/** The About page: the version, and the credits and licence texts of the work that Life includes. */
public final class AboutController {

    @FXML
    private Label version;

    @FXML
    private TextArea credits;

    @FXML
    void initialize() {
        version.setText(Version.text());
        credits.setText(Resources.text(AboutController.class, "/life/ui/notices.txt"));
    }
}
