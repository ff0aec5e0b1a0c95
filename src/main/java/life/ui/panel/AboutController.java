package life.ui.panel;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import life.text.Version;
import life.ui.command.Actions;
import life.ui.command.Command;

/** The About page: the version, and the credits and licence texts of the work that Life includes. */
public final class AboutController {

    private final Actions actions;

    @FXML
    private Label version;

    @FXML
    private Button closeAbout;

    @FXML
    private TextArea credits;

    public AboutController(Actions actions) {
        this.actions = actions;
    }

    @FXML
    void initialize() throws IOException {
        actions.of(Command.CANCEL).attach(closeAbout, "Back to the board");
        version.setText(Version.text());
        try (InputStream notifications = AboutController.class.getResourceAsStream("/life/ui/notices.txt")) {
            credits.setText(new String(Objects.requireNonNull(notifications).readAllBytes(), StandardCharsets.UTF_8));
        }
    }
}
