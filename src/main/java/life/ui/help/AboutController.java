package life.ui.help;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import life.text.Version;

/** The About page: the version, and the credits and licence texts of the work that Life includes. */
public final class AboutController {

    @FXML
    private Label version;

    @FXML
    private TextArea credits;

    @FXML
    void initialize() throws IOException {
        version.setText(Version.text());
        try (InputStream notices = AboutController.class.getResourceAsStream("/life/ui/notices.txt")) {
            credits.setText(new String(Objects.requireNonNull(notices).readAllBytes(), StandardCharsets.UTF_8));
        }
    }
}
