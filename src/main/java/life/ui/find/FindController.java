package life.ui.find;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import life.core.Point;
import life.find.BoxSymmetry;
import life.text.Sentences;
import life.ui.common.Controls;
import life.ui.common.Option;

/** The form of the Discover tab's jobs that find a pattern. It shows only the fields that the chosen job needs. */
public final class FindController {
    private static final Option<Point> USUAL_HEADING = new Option<>("down right", new Point(1, 1));

    /** The ways that a wanted spaceship can fly. */
    private static final List<Option<Point>> HEADINGS = List.of(
            new Option<>("right", new Point(1, 0)),
            new Option<>("left", new Point(-1, 0)),
            new Option<>("up", new Point(0, -1)),
            new Option<>("down", new Point(0, 1)),
            USUAL_HEADING,
            new Option<>("down left", new Point(-1, 1)),
            new Option<>("up right", new Point(1, -1)),
            new Option<>("up left", new Point(-1, -1)));

    private final ObservableValue<DiscoverJob> job;
    private final PatternSearch search;

    @FXML
    private Label findAdvice;

    @FXML
    private Node moveRow;

    @FXML
    private Spinner<Integer> distance;

    @FXML
    private ChoiceBox<Option<Point>> heading;

    @FXML
    private Node generationsRow;

    @FXML
    private Label generationsLead;

    @FXML
    private Spinner<Integer> findGenerations;

    @FXML
    private Label generationsUnit;

    @FXML
    private ChoiceBox<Option<BoxSymmetry>> findSymmetry;

    @FXML
    private Button startFinding;

    @FXML
    private Button findNext;

    @FXML
    private Label findStatus;

    public FindController(ObservableValue<DiscoverJob> job, PatternSearch search) {
        this.job = job;
        this.search = search;
    }

    @FXML
    void initialize() {
        heading.getItems().setAll(HEADINGS);
        heading.setValue(USUAL_HEADING);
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
        Option<BoxSymmetry> before = findSymmetry.getValue();
        findSymmetry
                .getItems()
                .setAll(Stream.of(BoxSymmetry.values())
                        .filter(symmetry -> symmetry.allowsMove(move(Point::x), move(Point::y)))
                        .map(symmetry -> new Option<>(Sentences.capitalised(symmetry.description()), symmetry))
                        .toList());
        findSymmetry
                .getSelectionModel()
                .select(Math.max(0, findSymmetry.getItems().indexOf(before)));
    }

    /** How far the wanted pattern moves along one axis in a period. */
    private int move(ToLongFunction<Point> axis) {
        int sign = (int) axis.applyAsLong(heading.getValue().value());
        return job.getValue() == DiscoverJob.SPACESHIP ? sign * distance.getValue() : 0;
    }

    @FXML
    void start() {
        search.start(new FindOrder(
                job.getValue(),
                findGenerations.getValue(),
                move(Point::x),
                move(Point::y),
                findSymmetry.getValue().value()));
    }

    @FXML
    void next() {
        search.next();
    }
}
