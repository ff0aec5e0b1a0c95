package life.ui.inspect;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import life.analysis.Ending;
import life.ui.common.Active;
import life.ui.common.Controls;
import life.ui.common.Notifications;
import life.ui.common.SystemClipboard;
import life.ui.inspect.LiveAnalysis.Finding;
import life.ui.play.Playback;

/** The top of the What Is This tab: what the subject is, and how it ends. {@link ObjectsController} lists its objects. */
public final class AnswersController {

    private static final String WORKING = "Working it out…";

    private final Active<Answers> answers;
    private final Active<Playback> playback;
    private final Active<Notifications> notifications;

    @FXML
    private ScrollPane answersPane;

    @FXML
    private Label subject;

    @FXML
    private Label identityTitle;

    @FXML
    private Label behaviour;

    @FXML
    private ToggleButton showDetails;

    @FXML
    private Node identityDetails;

    @FXML
    private Label measurements;

    @FXML
    private Label apgcode;

    @FXML
    private Node copyApgcode;

    @FXML
    private Label ending;

    @FXML
    private Node goThere;

    public AnswersController(Active<Answers> answers, Active<Playback> playback, Active<Notifications> notifications) {
        this.answers = answers;
        this.playback = playback;
        this.notifications = notifications;
    }

    @FXML
    void initialize() {
        // A scroll pane's own preferred height ignores the wrapping of text. It is set later, because JavaFX ignores a
        // change during layout.
        answersPane
                .getContent()
                .layoutBoundsProperty()
                .subscribe(bounds -> Platform.runLater(() -> answersPane.setPrefViewportHeight(bounds.getHeight())));
        answers.observe(all -> all.identity.resultProperty()).subscribe(this::showIdentity);
        answers.observe(all -> all.ending.resultProperty()).subscribe(this::showEnding);
        showDetails.selectedProperty().subscribe(this::foldDetails);
    }

    @FXML
    void goThere() {
        answers.get().settlingGeneration().ifPresent(playback.get()::leapTo);
    }

    @FXML
    void copyApgcode() {
        SystemClipboard.copy(apgcode.getText(), notifications.get());
    }

    @FXML
    void copyAnswer() {
        SystemClipboard.copy(
                Stream.of(identityTitle, behaviour, measurements, apgcode, ending)
                        .map(Label::getText)
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n")),
                notifications.get());
    }

    private void showIdentity(Optional<Finding<Identity>> result) {
        Optional<Identity> found = result.flatMap(Finding::value);
        subject.setText(result.map(Finding::subject).map(Subject::caption).orElse(""));
        identityTitle.setText(found.map(Identity::title).orElse(result.isPresent() ? "Life cannot tell" : WORKING));
        behaviour.setText(found.map(Identity::behaviour)
                .or(() -> result.map(Finding::problem))
                .orElse(""));
        Controls.showText(measurements, found.map(Identity::details).orElse(""));
        Controls.showText(apgcode, found.map(Identity::apgcodes).orElse(""));
        Controls.show(copyApgcode, apgcode.isVisible());
        showDetails.setVisible(measurements.isVisible() || apgcode.isVisible());
        foldDetails();
    }

    private void foldDetails() {
        Controls.show(identityDetails, showDetails.isVisible() && showDetails.isSelected());
    }

    private void showEnding(Optional<Finding<Ending>> result) {
        ending.setText(result.map(found -> found.value()
                        .map(end -> EndingWording.of(end, found.subject()))
                        .orElse(found.problem()))
                .orElse(WORKING));
        goThere.setVisible(answers.get().settlingGeneration().isPresent());
    }
}
