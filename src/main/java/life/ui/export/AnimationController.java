package life.ui.export;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.export.Export;
import life.export.FramedAnimation;
import life.text.Counts;
import life.text.Failures;
import life.text.Sentences;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.common.Active;
import life.ui.common.ApplicationServices;
import life.ui.common.BackgroundTask;
import life.ui.common.Observables;
import life.ui.common.Option;

/** The page that exports a GIF: its crop, length, speed and size, beside a live preview. It is loaded anew each time. */
public final class AnimationController {

    private final Active<Exporter> active;
    private final Exporter exporter;
    private final ApplicationServices application;
    private final CommandHandlers commands;
    private final BackgroundTask framing;
    private Optional<Moment> start = Optional.empty();
    private Optional<FramedAnimation> framed = Optional.empty();

    /** Whether the length is being set to that of the loop, and not by typing. */
    private boolean showingLength;

    @FXML
    private Region space;

    @FXML
    private ImageView picture;

    @FXML
    private ChoiceBox<Option<Optional<Box>>> crop;

    @FXML
    private CheckBox seamless;

    @FXML
    private TextField length;

    @FXML
    private ChoiceBox<Option<OptionalInt>> frameRate;

    @FXML
    private ChoiceBox<Option<OptionalInt>> cellSize;

    @FXML
    private Label outcome;

    @FXML
    private Button exportAnimation;

    @SuppressWarnings("NullAway.Init") // It needs a control, so initialize() creates it.
    private AnimationPreview preview;

    /** A field, because only weak references lead from the scene to this value. */
    @SuppressWarnings("NullAway.Init")
    private ObservableValue<Boolean> shown;

    public AnimationController(Active<Exporter> active, ApplicationServices application, CommandHandlers commands) {
        this.active = active;
        this.exporter = active.get();
        this.application = application;
        this.commands = commands;
        this.framing = new BackgroundTask(application.jobThreads());
    }

    @FXML
    void initialize() {
        preview = new AnimationPreview(picture, application);
        fill(frameRate, rate -> rate + " a second", 1, 2, 5, 10, 20, 25, 50);
        fill(cellSize, pixels -> pixels == 1 ? "1 pixel a cell" : pixels + " pixels a cell", 1, 2, 4, 6, 8, 12, 16, 32);
        length.setText(String.valueOf(Export.DEFAULT_FRAMES));
        space.layoutBoundsProperty().subscribe(this::play);
        shown = space.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false);
        shown.subscribe((before, showing) -> {
            if (!showing) {
                start = Optional.empty();
                stop();
            }
        });
        active.observe(any -> any.playback().snapshotProperty()).when(shown).subscribe(() -> {
            if (start.isPresent() && !active.get().equals(exporter)) {
                close();
            }
        });
        exporter.playback().pause();
        exporter.playback().afterPendingCommands(snapshot -> begin(snapshot.now()));
    }

    @FXML
    void export() {
        if (framed.isPresent()) {
            exporter.exportAnimation(chosenExport(), this::close);
        }
    }

    private void begin(Moment moment) {
        start = Optional.of(moment);
        offerCrops(moment.board());
        Observables.onAnyChange(
                this::update,
                crop.valueProperty(),
                seamless.selectedProperty(),
                frameRate.valueProperty(),
                cellSize.valueProperty());
        length.textProperty().subscribe(() -> {
            if (!showingLength) {
                seamless.setSelected(false);
                update();
            }
        });
        update();
    }

    /** The default is the selection, or else the view if it hides part of the pattern. */
    private void offerCrops(Board board) {
        Optional<Box> selected = exporter.selection().areaOnBoard().apply(board);
        Optional<Box> visible = exporter.view()
                .viewport()
                .visibleCells()
                .intersection(board.edges().box());
        Option<Optional<Box>> pattern = new Option<>("Fit the pattern", Optional.empty());
        Option<Optional<Box>> view = new Option<>("The view", visible);
        boolean allVisible = board.bounds()
                .flatMap(occupied -> visible.map(box -> box.contains(occupied)))
                .orElse(true);
        crop.getItems().setAll(allVisible ? List.of(pattern, view) : List.of(view, pattern));
        selected.ifPresent(box -> crop.getItems().add(0, new Option<>("The selection", selected)));
        crop.getSelectionModel().selectFirst();
    }

    private void update() {
        stop();
        if (start.isEmpty()) {
            return;
        }
        try {
            Export export = chosenExport();
            say("Preparing the preview…", false);
            framing.start(progress -> export.animation(BackgroundTask.newSimulator()), this::show, this::refuse);
        } catch (RefusalException mistake) {
            refuse(mistake);
        }
    }

    private Export chosenExport() {
        return new Export(
                start.orElseThrow(),
                crop.getValue().value(),
                cellSize.getValue().value(),
                seamless.isSelected() ? OptionalInt.empty() : OptionalInt.of(typedLength()),
                frameRate.getValue().value(),
                application.preferences().palette());
    }

    private int typedLength() {
        long frames = length.getText().isBlank() ? 0 : Counts.parse(length.getText());
        if (frames < 1 || frames > Export.MAX_FRAMES) {
            throw new RefusalException(
                    "the length must be from 1 to " + Counts.grouped(Export.MAX_FRAMES) + " generations");
        }
        return (int) frames;
    }

    private void show(FramedAnimation animation) {
        framed = Optional.of(animation);
        boolean foundNoLoop = seamless.isSelected() && !animation.isSeamless();
        if (seamless.isSelected()) {
            showingLength = true;
            length.setText(String.valueOf(animation.frames()));
            showingLength = false;
        }
        say(
                String.format(
                        Locale.ROOT,
                        "%,d × %,d pixels, %,.1f seconds.%s",
                        animation.width(),
                        animation.height(),
                        animation.frames() * animation.hundredthsPerFrame() / 100.0,
                        foundNoLoop ? " It was not seen to repeat, so it may jump when it starts again." : ""),
                false);
        exportAnimation.setDisable(false);
        play();
    }

    private void play() {
        framed.ifPresent(animation -> preview.play(animation, space, this::refuse));
    }

    private void stop() {
        framed = Optional.empty();
        framing.cancel();
        preview.stop();
        exportAnimation.setDisable(true);
    }

    private void close() {
        commands.of(Command.CANCEL).run();
    }

    private void refuse(Throwable failure) {
        stop();
        say(Sentences.of(Failures.describe(failure)), true);
    }

    private void say(String text, boolean mistake) {
        outcome.setText(text);
        outcome.pseudoClassStateChanged(Styles.STATE_DANGER, mistake);
    }

    private static void fill(ChoiceBox<Option<OptionalInt>> box, IntFunction<String> title, int... values) {
        box.getItems().add(new Option<>("Automatic", OptionalInt.empty()));
        IntStream.of(values)
                .forEach(value -> box.getItems().add(new Option<>(title.apply(value), OptionalInt.of(value))));
        box.getSelectionModel().selectFirst();
    }
}
