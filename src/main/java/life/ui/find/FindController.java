package life.ui.find;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import life.find.BoxSymmetry;
import life.ui.common.Controls;
import life.ui.common.Sentences;

/** The form of the Discover tab's jobs that find a pattern. It shows only the fields that the chosen job needs. */
public final class FindController {
    private final ObservableValue<DiscoverJob> job;
    private final PatternSearch search;

    @FXML
    private Label findAdvice;

    @FXML
    private Node moveRow;

    @FXML
    private Spinner<Integer> distance;

    @FXML
    private ChoiceBox<Heading> heading;

    @FXML
    private Node generationsRow;

    @FXML
    private Label generationsLead;

    @FXML
    private Spinner<Integer> findGenerations;

    @FXML
    private Label generationsUnit;

    @FXML
    private ChoiceBox<SymmetryChoice> findSymmetry;

    @FXML
    private Button startFinding;

    @FXML
    private Button findNext;

    @FXML
    private Label findStatus;

    private record SymmetryChoice(BoxSymmetry symmetry) {
        @Override
        public String toString() {
            return Sentences.capitalised(symmetry.description());
        }
    }

    public FindController(ObservableValue<DiscoverJob> job, PatternSearch search) {
        this.job = job;
        this.search = search;
    }

    @FXML
    void initialize() {
        heading.getItems().setAll(Heading.values());
        heading.setValue(Heading.DOWN_RIGHT);
        heading.valueProperty().subscribe(chosen -> listSymmetries());
        generationsUnit
                .textProperty()
                .bind(findGenerations.valueProperty().map(count -> count == 1 ? "step" : "steps"));
        findNext.disableProperty().bind(search.hasNext().map(has -> !has));
        search.statusProperty().subscribe(words -> Controls.showText(findStatus, words));
        job.subscribe(this::show);
    }

    private void show(DiscoverJob chosen) {
        boolean repeats = chosen == DiscoverJob.OSCILLATOR || chosen == DiscoverJob.SPACESHIP;
        search.reset();
        findAdvice.setText(chosen.advice());
        startFinding.setText(chosen.toString());
        Controls.show(moveRow, chosen == DiscoverJob.SPACESHIP);
        Controls.show(generationsRow, repeats || chosen == DiscoverJob.BACKWARDS);
        Controls.show(findSymmetry, repeats);
        generationsLead.setText(!repeats ? "Go back" : chosen == DiscoverJob.SPACESHIP ? "every" : "Repeats every");
        findGenerations.getValueFactory().setValue(chosen == DiscoverJob.SPACESHIP ? 4 : 3);
        listSymmetries();
    }

    /** A spaceship can be mirrored only along its way. */
    private void listSymmetries() {
        SymmetryChoice before = findSymmetry.getValue();
        findSymmetry
                .getItems()
                .setAll(Stream.of(BoxSymmetry.values())
                        .filter(symmetry -> symmetry.allowsMove(
                                cellsAlong(heading.getValue().dx), cellsAlong(heading.getValue().dy)))
                        .map(SymmetryChoice::new)
                        .toList());
        findSymmetry
                .getSelectionModel()
                .select(Math.max(0, findSymmetry.getItems().indexOf(before)));
    }

    private int cellsAlong(int sign) {
        return job.getValue() == DiscoverJob.SPACESHIP ? sign * distance.getValue() : 0;
    }

    @FXML
    void start() {
        search.start(new FindOrder(
                job.getValue(),
                findGenerations.getValue(),
                cellsAlong(heading.getValue().dx),
                cellsAlong(heading.getValue().dy),
                findSymmetry.getValue().symmetry()));
    }

    @FXML
    void next() {
        search.next();
    }
}
